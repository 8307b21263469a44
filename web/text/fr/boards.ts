// Translated from the English by a language model. No native speaker has reviewed it.
import type { boards as english } from "../en/boards.ts";

export const boards: typeof english = {
  offer:
    "Mettre ton temps au classement ? Ton nom et cette course partent au serveur, comme tes prochains contre-la-montre.",
  agree: "Envoyer mon temps",
  standing: (rank, total, top) => `Rang ${rank} sur ${total} · top ${top} %`,
  race: (name) => `Défier ${name}`,
  report: (name) => `Signaler le nom ${name}`,
  reported: "Le nom a été signalé.",
  copyLink: "Copier un lien vers ma course",
  empty: "Pas encore de temps. À toi de commencer.",
  anyCart: "Tous les chariots",
  cart: "Chariot",
  yesterday: "Les vainqueurs d’hier",
  unreachable: "Le classement est injoignable.",
  waiting: "Ton temps sera envoyé dès que le serveur sera joignable.",
  refused: (why) => `Le serveur a refusé : ${why}`,
  gone: "Cette course n’est plus classée. Elle a peut-être été améliorée.",
  notJoined: "Tu n’es dans aucun classement. Les résultats d’un contre-la-montre le proposent.",
  rename: "Renommer",
  name: "Ton nom",
  renamed: "Ton nom a été changé.",
  forget: "Supprimer mon nom et mes temps",
  forgetSure: "Les supprimer du serveur pour de bon",
  forgotten: "Le serveur ne garde plus rien de toi.",
};
