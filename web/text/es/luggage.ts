// Translated from the English by a language model.
import type { luggage as english } from "../en/luggage.ts";
import { count, number } from "./grammar.ts";

export const luggage: typeof english = {
  invite: "Atrapa la maleta que cae",
  title: "Objetos perdidos",
  rules:
    "Se ha abierto la puerta de la bodega. Atrapa cada maleta antes de que aterrice: haz clic, tócala o apunta con las teclas o un mando.",
  lives: (n) => count(n, "vida restante", "vidas restantes"),
  livesCaption: "Vidas",
  score: "Puntos",
  best: "Récord",
  caught: "Atrapadas",
  streak: (times) => `×${times}`,
  points: (n) => `+${number(n)}`,
  number,
  bonus: "¡Entrega urgente!",
  lost: "Perdida",
  start: "Empezar",
  again: "Otra vez",
  close: "Cerrar",
  escape: "Esc",
  paused: "Retrasado",
  resume: "Continuar",
  over: "Cinta cerrada",
  newBest: "¡Nuevo récord!",
  hints: [
    "Ese tractor no para de pasar con el remolque vacío.",
    "El conductor paga bien el correo aéreo. Esos paracaídas parecen finos.",
  ],
};
