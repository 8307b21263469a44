// Translated from the English by a language model.
import type { luggage as english } from "../en/luggage.ts";
import { count, number } from "./grammar.ts";

export const luggage: typeof english = {
  invite: "Attrape la valise qui tombe",
  title: "Bagages perdus",
  rules:
    "Une porte de soute s’est ouverte. Attrape chaque valise avant qu’elle n’atterrisse. Clique ou appuie dessus, ou vise au clavier ou à la manette.",
  lives: (n) => count(n, "vie restante", "vies restantes"),
  livesCaption: "Vies",
  score: "Score",
  best: "Record",
  caught: "Attrapées",
  streak: (times) => `×${times}`,
  points: (n) => `+${number(n)}`,
  number,
  bonus: "Livraison express !",
  lost: "Perdue",
  start: "Jouer",
  again: "Rejouer",
  close: "Fermer",
  escape: "Échap",
  paused: "Retardé",
  resume: "Reprendre",
  over: "Tapis fermé",
  newBest: "Nouveau record !",
  hints: [
    "Ce tracteur n’arrête pas de passer avec une remorque vide.",
    "Le conducteur paie bien le courrier aérien. Ces parachutes ont l’air fragiles.",
  ],
};
