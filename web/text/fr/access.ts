// Translated from the English by a language model.
import type { access as english } from "../en/access.ts";
import { number, ordinal } from "./grammar.ts";

export const access: typeof english = {
  groups: { sound: "Son", display: "Affichage", game: "Jeu" },
  language: "Langue",
  automatic: "Celle du navigateur",
  apply: "Changer et recharger",
  modelMade: "Ces textes ont été traduits de l’anglais par un modèle de langage et peuvent contenir des erreurs.",
  motion: "Animations",
  motions: { system: "Auto", full: "Toutes", reduced: "Réduites" },
  hudSize: "Taille de l’ATH",
  speed: "Vitesse du jeu",
  percent: (n) => `${number(n)} %`,
  speedHint: "Au ralenti, pas de records, de médailles ni de trophées.",
  slowed: (percent) => `Vitesse du jeu à ${percent} : pas de records.`,
  fullSpeed: "Pleine vitesse",
  slowedRun: "Non homologué : le jeu était ralenti. Une telle course ne donne pas de médaille et ne se partage pas.",
  canvas: "Le circuit vu du ciel",
  said: {
    lap: (lap, laps) => (laps > 0 ? `Tour ${lap} sur ${laps}` : `Tour ${lap}`),
    lapTime: (time) => `Temps au tour ${time}`,
    place: (place) => `${ordinal(place)} place`,
    player: (player) => `Joueur ${player}`,
  },
};
