// Translated from the English by a language model. No native speaker has reviewed it.
import type { library as english } from "../en/library.ts";
import { count, number } from "./grammar.ts";

export const library: typeof english = {
  untitled: "Sin nombre",
  copyOf: (name) => `${name} (copia)`,
  remixOf: (name) => `${name} (remezcla)`,
  mine: {
    title: "Mis circuitos",
    blank: "Nuevo circuito",
    none: "Aún no hay nada. Lo que dibujas se guarda sobre la marcha.",
    open: (name) => `Abrir ${name}`,
    current: "Abierto",
    unsaved: "Sin guardar",
    duplicate: "Duplicar",
    remove: "Eliminar",
    removed: (name) => `«${name}» está en la papelera.`,
    undo: "Deshacer",
    bin: (tracks) => `Papelera (${tracks})`,
    restore: "Restaurar",
    empty: "Vaciar la papelera",
    emptySure: (tracks) => `Eliminar ${count(tracks, "circuito", "circuitos")} para siempre`,
    remix: "Remezclar un circuito del juego",
    files: "Abrir una imagen o un zip",
    added: (tracks) => `Ya tienes ${tracks} circuitos más en «Mis circuitos».`,
    backup: "Descargar todos",
    where: "Tus circuitos solo se guardan en este navegador. Descárgalos de vez en cuando.",
    leftOut: (names) => `Estos no se pudieron abrir y no están en el zip: ${names}.`,
    newer: (tracks) =>
      `Un Apron Rush más reciente guardó ${count(tracks, "circuito, que sigue intacto", "circuitos, que siguen intactos")}. Recarga la página para actualizar.`,
    damaged: (tracks) =>
      `Hay ${count(tracks, "circuito dañado, que no se ha tocado", "circuitos dañados, que no se han tocado")}.`,
  },
  backup: {
    notExported: (names) => `Estos circuitos no se pudieron abrir y no están en el archivo: ${names}.`,
    notImported: (names) => `Estos circuitos no se pudieron abrir y se han omitido: ${names}.`,
    beside: (names) => `Estos circuitos son distintos de los tuyos, así que se conservan ambas versiones: ${names}.`,
  },
  saving: {
    stale: {
      changed: "Otra pestaña ha cambiado este circuito, así que esta es una versión anterior.",
      binned: "Este circuito se ha enviado a la papelera.",
      deleted: "Este circuito se ha borrado y solo queda en esta pantalla.",
    },
    showLatest: "Ver la última",
    keepBoth: "Conservar ambas",
    saved: "Guardado",
    busy: "Guardando…",
    full: "El almacenamiento está lleno. Tu trabajo anterior está a salvo, pero estos cambios solo duran hasta que cierres la página. Descarga el circuito o libera espacio.",
    forbidden: "Este navegador no deja guardar al juego. Descarga el circuito antes de irte o se perderá.",
    unopenable:
      "Los últimos cambios no se pudieron guardar de forma que vuelvan a abrirse, así que se conserva la última versión buena. Prueba a deshacerlos.",
    previous: "La última versión de este circuito está dañada, así que esta es la anterior.",
    copied: (name) =>
      `Otra pestaña ha cambiado «${name}». Se conservan las dos versiones: esta es ahora un circuito aparte.`,
  },
  send: {
    title: "Enviar",
    about: "Todo el circuito va en el enlace: no se sube nada.",
    link: "Enlace del circuito",
    length: (characters) => `${number(characters)} caracteres`,
    share: "Compartir…",
    ghost: (time) => `Con tu fantasma, ${time}`,
    noGhost: "Marca un tiempo en esta versión y tus amigos correrán contra tu fantasma.",
    setGhost: "Marcar tiempo",
    unfinished: "Aún no se puede correr en este circuito. Tus amigos pueden verlo y remezclarlo.",
    tooLong: (most) =>
      `Un mensaje de chat suele admitir solo ${number(most)} caracteres. Envía mejor el PNG: basta con soltarlo sobre el juego.`,
    ghostTooLong: (most) =>
      `Un mensaje de chat suele admitir solo ${number(most)} caracteres. Sin el fantasma cabe, y con menos vueltas el fantasma es más corto.`,
    files: "Como archivo",
    png: "Descargar PNG",
    zip: "Descargar carpeta",
    aboutFiles:
      "El PNG lleva sus ajustes y sus curvas. Suéltalo sobre el juego para correr, o sobre el editor para cambiarlo.",
    hash: "Hash del circuito",
  },
  arrival: {
    title: "Un circuito para ti",
    from: (name) => `Un circuito de ${name}`,
    laps: (laps) => count(laps, "vuelta", "vueltas"),
    toBeat: (time) => `Tiempo a batir: ${time}`,
    skip: "Saltar",
    cut: "El enlace del circuito está cortado o dañado. Pídelo de nuevo entero, o pide el circuito en PNG.",
    newer: "El enlace es de un Apron Rush más reciente. Recarga la página para actualizar y ábrelo otra vez.",
    noGhost: "El fantasma de este enlace está cortado o dañado, así que corres contra bots.",
  },
  faults: {
    damaged: "El circuito está dañado y no se puede abrir.",
    newer: "El circuito es de un Apron Rush más reciente y sigue intacto. Recarga la página para actualizar.",
    gone: "Ese circuito ya no está en el almacenamiento de este navegador.",
    blank: "Dibuja primero un circuito.",
    unchanged: "Este navegador no deja guardar al juego, así que no se ha cambiado nada.",
    notOpened: (name, why) => `No se ha abierto «${name}». ${why}`,
    badZip: (file) => `${file} está cortado, dañado o no es un zip.`,
    largeZip: (file, megabytes) => `${file} contiene más de ${megabytes} MB de imágenes.`,
    someRefused: (files, why) => `No ha sido posible abrir ${count(files, "archivo", "archivos")}. ${why}`,
  },
};
