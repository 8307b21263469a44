// Translated from the English by a language model.
import type { luggage as english } from "../en/luggage.ts";
import { count, number } from "./grammar.ts";

export const luggage: typeof english = {
  invite: "Pegue a mala que está caindo",
  title: "Mala extraviada",
  rules:
    "A porta do porão se abriu. Pegue cada mala antes que ela pouse: clique, toque ou mire com as teclas ou um controle.",
  lives: (n) => count(n, "vida restante", "vidas restantes"),
  livesCaption: "Vidas",
  score: "Pontos",
  best: "Recorde",
  caught: "Salvas",
  streak: (times) => `×${times}`,
  points: (n) => `+${number(n)}`,
  number,
  bonus: "Entrega expressa!",
  lost: "Extraviada",
  start: "Começar",
  again: "De novo",
  close: "Fechar",
  escape: "Esc",
  paused: "Atrasado",
  resume: "Continuar",
  over: "Esteira fechada",
  newBest: "Novo recorde!",
  hints: [
    "Aquele trator vive passando com a carreta vazia.",
    "O motorista paga bem por correio aéreo. Esses paraquedas parecem fininhos.",
  ],
};
