// Translated from the English by a language model. No native speaker has reviewed it.
import type { Catalogue } from "../en/index.ts";

export const own: Catalogue["own"] = {
  tab: "Eigene",
  cup: "Dein Cup",
  round: (round, rounds) => `Dein Cup, ${round} von ${rounds}`,
  gate: (track) => `Y${track}`,
  linkGate: "Link",
  aboutCup: (races) =>
    races === 1
      ? "Ein Cup mit einer Strecke. Bis zu vier passen hinein."
      : `Ein Cup aus ${races} Strecken, ab der gewählten.`,
  unfinished: "Unfertig",
  finish: "Fertig bauen",
  edit: "Bearbeiten",
  remix: "Remixen",
  keep: "Behalten",
  racingSize: "Renngröße",
  trueLength: "Echte Länge",
  send: "Senden",
  kept: (name) => `„${name}“ gehört jetzt zu deinen Strecken.`,
};
