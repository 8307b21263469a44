// Translated from the English by a language model.
import type { replay as english } from "../en/replay.ts";
import { number } from "./grammar.ts";

export const replay: typeof english = {
  watch: "Voir le replay",
  watchKey: "V",
  download: "Télécharger le replay",
  open: "Ouvrir un replay",
  recent: "Dernières courses",
  aboutRecent: "Les replays de vos dix dernières courses sont gardés ici.",
  unnamed: "Joueur",
  verified: "Vérifié",
  unverified: "D’une version antérieure · non vérifié",
  changedTerms: "Réglages, départ ou objets modifiés",
  checking: "Vérification du replay…",
  refused: (why) => `Le replay est refusé. ${why}`,
  tooLarge: (file, megabytes) => `${file} dépasse la limite de ${megabytes} Mo.`,
  noTrack: (name) =>
    `Ce replay se déroule sur « ${name} », un circuit qui n’est pas ici. Ouvre l’image de ce circuit, puis de nouveau le replay.`,
  viewer: {
    title: "Replay",
    play: "Lecture",
    pause: "Pause",
    position: "Position",
    speed: "Vitesse",
    times: (speed) => (speed < 1 ? `1/${1 / speed}` : `${speed}×`),
    follow: "Chariot à suivre",
    keys: "Touches du chariot suivi",
    takeOver: "Prendre le volant",
    race: "Défier ce fantôme",
    save: "Télécharger",
    takenOver: "Non homologué : cette course a été reprise d’un replay.",
    legend: [
      ["Espace", "Pause"],
      ["← →", "5 secondes"],
      [", .", "Une image"],
      ["↑ ↓", "Vitesse"],
      ["C", "Chariot suivant"],
    ],
  },
  ghosts: {
    title: "Fantômes",
    best: "Ton record",
    friend: "Ami",
    lap: (time) => `tour ${time}`,
    challenge: (name, time) => `Vérifié : ${name} a fait ${time}. À toi de faire mieux !`,
    notSaved:
      "Le fantôme de ta meilleure course n’a pas pu être enregistré. Il s’évanouira à la fermeture de cette page.",
    against: "Comparer avec",
    map: (name) => `Où du temps a été gagné et perdu face à ${name}`,
    won: "Temps gagné",
    lost: "Temps perdu",
  },
  share: {
    title: "Partager",
    about: (time, track) =>
      `Quiconque ouvre ce lien affronte ton ${time} sur ${track}. Toute la course tient dans le lien : rien n’est mis en ligne.`,
    name: "Ton nom (facultatif)",
    link: "Lien du défi",
    copy: "Copier le lien",
    copied: "Copié.",
    copyByHand: "Le navigateur a refusé de copier. Le lien est sélectionné : copie-le toi-même.",
    tooLong: (length, most) =>
      `Ce lien compte ${number(length)} caractères, et un message n’en accepte souvent que ${number(most)}. ` +
      "Envoie plutôt le fichier : il suffit de le déposer sur le jeu.",
    file: "Télécharger le fichier",
  },
};
