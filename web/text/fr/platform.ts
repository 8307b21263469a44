// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const platform: Catalogue["platform"] = {
  fullScreen: "Plein écran",
  leaveFullScreen: "Quitter le plein écran",
  licences: "Licences tierces",
  partMissing: "Une partie du jeu n’a pas pu être chargée. Vérifie ta connexion.",
  maybeUpdated: "Si le jeu vient d’être mis à jour, recharge la page.",
};
