// Translated from the English by a language model.
import type { page as english } from "../en/page.ts";

export const page: typeof english = {
  title: "Apron Rush",
  tagline: "Carros de equipaje. A todo gas.",
  loading: "Cargando",
  stalled: "Esto tarda demasiado. Si no pasa nada, algún archivo no se ha cargado: recarga la página.",
  reload: "Recargar",
  dismiss: "Descartar",
  close: "Cerrar",
  notices: {
    noPicture:
      "No hay ninguna imagen entre esos archivos. Usa una imagen, con su level.ini si lo tiene, o un recorrido GPS.",
    reloaded: (name) => `Se ha recargado ${name}.`,
    keptOld: (why) => `Sigues en la última versión válida. ${why}`,
    gone: (name) => `La imagen de ${name} ya no está en su carpeta.`,
    noLevels: "Aquí no hay circuitos. Abre una imagen tuya.",
    contextLost: "El navegador ha requisado los gráficos. Esperando a que los devuelva.",
  },
  errors: {
    undecodable: (file) => `Este navegador no puede mostrar ${file}. Guárdalo como PNG o JPEG.`,
    noScript: "Apron Rush necesita JavaScript, que está desactivado en este navegador.",
    noWasm: "Apron Rush necesita WebAssembly, que falta o está desactivado en este navegador. Prueba con uno actual.",
    noWebGl:
      "Apron Rush necesita WebGL, que falta o está desactivado en este navegador. Activa la aceleración gráfica o prueba con otro navegador.",
    unreachable: (file) => `No se pudo cargar ${file}. Comprueba la conexión y vuelve a intentarlo.`,
    refused: (file, status) => `No se pudo cargar ${file}: el servidor respondió ${status}.`,
    damaged: (file) => `No se pudo cargar ${file}: llegó dañado.`,
    unreadable: (file) => `No se pudo leer ${file}. Si ha cambiado o se ha movido, ábrelo de nuevo.`,
    tooLarge: (file, megabytes) => `${file} ocupa más de ${megabytes} MB. Guárdalo más pequeño, como PNG.`,
    crashed: (detail) => `No se pudo leer el circuito, quizá por falta de memoria (${detail}).`,
    stopped: (detail) => `El juego se ha detenido (${detail}).`,
  },
};
