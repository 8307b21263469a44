// Translated from the English by a language model. No native speaker has reviewed it.
import type { Catalogue } from "../en/index.ts";

export const own: Catalogue["own"] = {
  tab: "Perso",
  cup: "Ta coupe",
  round: (round, rounds) => `Ta coupe, ${round} sur ${rounds}`,
  gate: (track) => `Y${track}`,
  linkGate: "Lien",
  aboutCup: (races) =>
    races === 1
      ? "Une coupe d’un seul circuit. Elle en accepte quatre."
      : `Une coupe de ${races} circuits, à partir de celui-ci.`,
  unfinished: "Inachevé",
  finish: "Le terminer",
  edit: "Modifier",
  remix: "Remixer",
  keep: "Garder",
  racingSize: "Taille de course",
  trueLength: "Longueur réelle",
  send: "Envoyer",
  kept: (name) => `« ${name} » fait maintenant partie de tes circuits.`,
};
