// Translated from the English by a language model.
import type { access as english } from "../en/access.ts";
import { number, ordinal } from "./grammar.ts";

export const access: typeof english = {
  groups: { sound: "Som", display: "Tela", game: "Jogo" },
  language: "Idioma",
  automatic: "O do navegador",
  apply: "Trocar e recarregar",
  modelMade: "Estes textos foram traduzidos do inglês por um modelo de linguagem e podem conter erros.",
  motion: "Movimento",
  motions: { system: "Automático", full: "Completo", reduced: "Reduzido" },
  hudSize: "Tamanho do HUD",
  speed: "Velocidade do jogo",
  percent: (n) => `${number(n)}%`,
  speedHint: "Com o jogo mais lento não há recordes, medalhas nem troféus.",
  slowed: (percent) => `Jogo a ${percent}: sem recordes.`,
  fullSpeed: "Velocidade normal",
  slowedRun: "Não vale recorde: o jogo estava mais lento. Uma corrida assim não dá medalha nem pode ser compartilhada.",
  canvas: "A pista vista de cima",
  said: {
    lap: (lap, laps) => (laps > 0 ? `Volta ${lap} de ${laps}` : `Volta ${lap}`),
    lapTime: (time) => `Tempo da volta ${time}`,
    place: (place) => `${ordinal(place)} lugar`,
    player: (player) => `Jogador ${player}`,
  },
};
