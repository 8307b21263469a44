// Translated from the English by a language model. No native speaker has reviewed it.
import type { Catalogue } from "../en/index.ts";

export const own: Catalogue["own"] = {
  tab: "Suas",
  cup: "Sua copa",
  round: (round, rounds) => `Sua copa, ${round} de ${rounds}`,
  gate: (track) => `Y${track}`,
  linkGate: "Link",
  aboutCup: (races) =>
    races === 1 ? "Uma copa de uma pista só. Cabem até quatro." : `Uma copa de ${races} pistas, a partir da escolhida.`,
  unfinished: "Inacabada",
  finish: "Terminar",
  edit: "Editar",
  remix: "Remixar",
  keep: "Guardar",
  racingSize: "Tamanho de corrida",
  trueLength: "Comprimento real",
  send: "Enviar",
  kept: (name) => `“${name}” agora está entre as suas pistas.`,
};
