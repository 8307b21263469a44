// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const party: Catalogue["party"] = {
  title: "Jeu local",
  about: "De deux à quatre sur un écran. Des bots complètent la grille.",
  player: (player) => `Joueur ${player}`,
  players: (people) => `${people} joueurs`,
  join: "Appuie pour jouer",
  free: "Libre",
  leftKeys: "Touches de gauche",
  rightKeys: "Touches de droite",
  pad: (pad) => `Manette ${pad}`,
  anyPad: "Une manette",
  unplugged: "débranchée",
  previousCart: "Chariot précédent",
  nextCart: "Chariot suivant",
  leave: "Quitter",
  tooFew: "En attente de deux joueurs",
  start: (where) => `Départ : ${where}`,
  chooseTrack: "Circuit et rivaux",
  alone: "Jouer en solo",
  rivalsCart: "Chariot des rivaux",
  lost: (player) => `La manette du joueur ${player} est débranchée. Rebranche-la pour continuer.`,
  room: (people) => `La grille de ce circuit n’a de place que pour ${people} d’entre vous.`,
  lastCall: "Dernier appel",
  driveOn: "Repars, ou replace-toi avec",
  wins: (name) => `${name} gagne`,
};
