// Translated from the English by a language model.
import type { progress as english } from "../en/progress.ts";
import { count, number } from "./grammar.ts";

export const progress: typeof english = {
  title: "Tu progreso",
  about:
    "Un solo archivo guarda tus récords, copas, fantasmas, circuitos y ajustes, como copia de seguridad o para otro navegador.",
  tally: { records: "Récords", medals: "Medallas", cups: "Copas ganadas" },
  export: "Exportar",
  import: "Importar",
  importHint: "Al importar se conserva el mejor de cada récord y no se sustituye ninguna copa ni circuito.",
  importing: "Importando…",
  language: "El idioma cambiará la próxima vez que se cargue la página.",
  newerPart: (name) => `«${name}» es de un Apron Rush más reciente y se ha omitido.`,
  ghostsUnread: "No se pudieron leer los fantasmas guardados y no están en el archivo.",
  ghostsLeftOut: (n) => `Fantasmas que no se pudieron leer y se han omitido: ${n}.`,
  tracksLeftOut: "Tus circuitos se han omitido.",
  exportRaw: "Descargar esa partida",
  dismiss: "Descartar",
  fileName: (day) => `apron-rush-progreso-${day}.json`,
  rawFileName: (n) => `apron-rush-partida-ilegible-${n}.json`,
  imported: (n) =>
    n === 0
      ? "Ese archivo no tiene nada más nuevo ni mejor que lo que ya tienes."
      : `${count(n, "mejora importada", "mejoras importadas")}.`,
  refused: (file, why) => `No se importó nada de ${file}: ${why}.`,
  notices: {
    unavailable: "Este navegador no deja guardar al juego. Exporta tu progreso antes de irte o se perderá.",
    full: "El almacenamiento está lleno. Tu partida anterior está a salvo, pero no se guarda nada nuevo: libera espacio o exporta.",
    damaged: (why) =>
      `Una partida guardada en este navegador está dañada: ${why}. Se ha dejado tal cual, y el progreso nuevo se guarda aparte.`,
    newer:
      "Una partida guardada en este navegador es de un Apron Rush más reciente. Se ha dejado tal cual, y el progreso nuevo se guarda aparte.",
  },
  why: {
    tooLarge: (megabytes) => `supera el límite de ${megabytes} MB`,
    unreadable: "no se pudo leer el archivo",
    notText: "no es texto en UTF-8 ni UTF-16",
    empty: "no contiene nada",
    notJson: (detail) => `no es JSON válido (${detail})`,
    notASave: "no es un archivo de progreso de Apron Rush",
    newer: (version, known) =>
      `tiene el formato ${version}, de un Apron Rush más reciente; este lee hasta el formato ${known}`,
    field: (path, expected) => `${path} debería ser ${expected}`,
  },
  expected: {
    base64: "bytes en base64",
    object: "un objeto",
    list: (most) => `una lista de ${number(most)} elementos como máximo`,
    text: (most) => `un texto de ${number(most)} caracteres como máximo`,
    flag: "true o false",
    whole: (least, most) => `un número entero de ${least} a ${most}`,
    seconds: (most) => `un tiempo mayor que 0 y de hasta ${number(most)} segundos`,
    date: "una fecha como 2026-01-31T12:00:00.000Z",
    oneOf: (names) => `uno de los valores ${names.join(", ")}`,
    setting: "un texto, un número, true o false",
  },
};
