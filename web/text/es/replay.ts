// Translated from the English by a language model.
import type { replay as english } from "../en/replay.ts";
import { number } from "./grammar.ts";

export const replay: typeof english = {
  watch: "Ver repetición",
  watchKey: "V",
  download: "Descargar repetición",
  open: "Abrir una repetición",
  recent: "Últimas carreras",
  aboutRecent: "Aquí se guardan las repeticiones de tus diez últimas carreras.",
  unnamed: "Jugador",
  verified: "Verificada",
  unverified: "De una versión anterior · sin verificar",
  changedTerms: "Reglajes, salida u objetos cambiados",
  checking: "Verificando la repetición…",
  refused: (why) => `Repetición rechazada. ${why}`,
  tooLarge: (file, megabytes) => `${file} supera el límite de ${megabytes} MB.`,
  noTrack: (name) =>
    `La repetición es de «${name}», un circuito que no está aquí. Abre la imagen de ese circuito y luego otra vez la repetición.`,
  viewer: {
    title: "Repetición",
    play: "Reproducir",
    pause: "Pausa",
    position: "Posición",
    speed: "Velocidad",
    times: (speed) => (speed < 1 ? `1/${1 / speed}` : `${speed}×`),
    follow: "Carro al que seguir",
    keys: "Teclas del carro seguido",
    takeOver: "Tomar el volante",
    race: "Retar a este fantasma",
    save: "Descargar",
    takenOver: "No cuenta como récord: esta carrera se retomó de una repetición.",
    legend: [
      ["Espacio", "Pausa"],
      ["← →", "5 segundos"],
      [", .", "Un fotograma"],
      ["↑ ↓", "Velocidad"],
      ["C", "Siguiente carro"],
    ],
  },
  ghosts: {
    title: "Fantasmas",
    best: "Tu récord",
    friend: "Amigo",
    lap: (time) => `vuelta ${time}`,
    challenge: (name, time) => `Verificado: ${name} hizo ${time}. ¡Supéralo!`,
    notSaved: "No se pudo guardar el fantasma de tu mejor carrera. Se esfumará cuando cierres esta página.",
    against: "Comparar con",
    map: (name) => `Dónde se ganó y se perdió tiempo frente a ${name}`,
    won: "Tiempo ganado",
    lost: "Tiempo perdido",
  },
  share: {
    title: "Compartir",
    about: (time, track) =>
      `Quien abra este enlace correrá contra tu ${time} en ${track}. Toda la carrera va en el enlace: no se sube nada.`,
    name: "Tu nombre (opcional)",
    link: "Enlace del reto",
    copy: "Copiar enlace",
    copied: "Copiado.",
    copyByHand: "El navegador no quiso copiarlo. Está seleccionado: cópialo tú.",
    tooLong: (length, most) =>
      `Este enlace tiene ${number(length)} caracteres, y en un mensaje de chat suelen caber solo ${number(most)}. ` +
      "Mejor envía el archivo: basta con soltarlo sobre el juego.",
    file: "Descargar archivo",
  },
};
