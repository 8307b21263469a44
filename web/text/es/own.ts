// Translated from the English by a language model. No native speaker has reviewed it.
import type { Catalogue } from "../en/index.ts";

export const own: Catalogue["own"] = {
  tab: "Tuyos",
  cup: "Tu copa",
  round: (round, rounds) => `Tu copa, ${round} de ${rounds}`,
  gate: (track) => `Y${track}`,
  linkGate: "Link",
  aboutCup: (races) =>
    races === 1
      ? "Una copa de un solo circuito. Caben hasta cuatro."
      : `Una copa de ${races} circuitos, a partir del elegido.`,
  unfinished: "Sin terminar",
  finish: "Terminarlo",
  edit: "Editar",
  remix: "Remezclar",
  keep: "Guardar",
  racingSize: "Tamaño de carrera",
  trueLength: "Longitud real",
  send: "Enviar",
  kept: (name) => `«${name}» ya está entre tus circuitos.`,
};
