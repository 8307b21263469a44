// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const party: Catalogue["party"] = {
  title: "Juego local",
  about: "De dos a cuatro en una pantalla. Los bots completan la parrilla.",
  player: (player) => `Jugador ${player}`,
  players: (people) => `${people} jugadores`,
  join: "Pulsa para unirte",
  free: "Libre",
  leftKeys: "Teclas izquierdas",
  rightKeys: "Teclas derechas",
  pad: (pad) => `Mando ${pad}`,
  anyPad: "Cualquier mando",
  unplugged: "desconectado",
  previousCart: "Carro anterior",
  nextCart: "Carro siguiente",
  leave: "Salir",
  tooFew: "Esperando a dos jugadores",
  start: (where) => `Empezar: ${where}`,
  chooseTrack: "Circuito y rivales",
  alone: "Jugar a solas",
  rivalsCart: "Carro de los rivales",
  lost: (player) => `El mando del jugador ${player} está desconectado. Conéctalo para seguir.`,
  room: (people) => `En la parrilla de este circuito solo hay sitio para ${people}.`,
  lastCall: "Última llamada",
  driveOn: "Sigue adelante o recolócate con",
  wins: (name) => `Gana ${name}`,
};
