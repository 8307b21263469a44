// Translated from the English by a language model.
import type { access as english } from "../en/access.ts";
import { number, ordinal } from "./grammar.ts";

export const access: typeof english = {
  groups: { sound: "Sonido", display: "Pantalla", game: "Juego" },
  language: "Idioma",
  automatic: "El del navegador",
  apply: "Cambiar y recargar",
  modelMade: "Un modelo de lenguaje tradujo estos textos del inglés, y pueden contener errores.",
  motion: "Movimiento",
  motions: { system: "Automático", full: "Completo", reduced: "Reducido" },
  hudSize: "Tamaño del HUD",
  speed: "Velocidad del juego",
  percent: (n) => `${number(n)} %`,
  speedHint: "Con el juego ralentizado no hay récords, medallas ni trofeos.",
  slowed: (percent) => `Juego al ${percent}: sin récords.`,
  fullSpeed: "Velocidad normal",
  slowedRun: "No cuenta como récord: el juego iba ralentizado. Una carrera así no da medalla ni se puede compartir.",
  canvas: "El circuito visto desde arriba",
  said: {
    lap: (lap, laps) => (laps > 0 ? `Vuelta ${lap} de ${laps}` : `Vuelta ${lap}`),
    lapTime: (time) => `Tiempo de vuelta ${time}`,
    place: (place) => `${ordinal(place)} posición`,
    player: (player) => `Jugador ${player}`,
  },
};
