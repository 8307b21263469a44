// Translated from the English by a language model.
import type { rebinding as english } from "../en/rebinding.ts";

export const rebinding: typeof english = {
  device: "Appareil",
  kinds: {
    keyboard: "Clavier",
    left: "Moitié gauche",
    right: "Moitié droite",
    pad: "Manette",
    touch: "Tactile",
  },
  about: {
    keyboard: "Choisis une touche pour la changer. Chaque action peut en avoir deux.",
    half: "Ces touches pilotent un chariot quand deux joueurs partagent le clavier.",
    pad: "Choisis un bouton pour le changer. Plus tu pousses le stick, plus tu tournes.",
    touch: "Le pouce gauche dirige, le droit gère les pédales. Il suffit d’appuyer près d’un bouton.",
  },
  noPad: "Pas encore de manette. Branches-en une et appuie sur un de ses boutons.",
  padsForbidden: "Le navigateur interdit les manettes sur cette page. Ouvre le jeu dans son propre onglet.",
  autoThrottle: "Accélération automatique",
  layout: "Disposition",
  halves: "Deux zones",
  buttons: "Quatre boutons",
  aboutHalves: "Le chariot accélère tout seul. Appuie sur la moitié gauche ou droite de l’écran pour tourner.",
  rumble: "Vibrations",
  headingUp: "La caméra tourne avec le chariot",
  add: "en ajouter une",
  remove: "Retirer",
  cancel: "Annuler",
  defaults: "Par défaut",
  restored: "Les commandes par défaut sont rétablies.",
  pressKey: (action) => `Appuie sur une touche pour « ${action} ».`,
  pressButton: (action) => `Appuie sur un bouton ou pousse un stick pour « ${action} ».`,
  now: (action, control) => `« ${action} » est maintenant sur ${control}.`,
  reserved: (control) => `Les menus ou le navigateur ont besoin de ${control}.`,
};
