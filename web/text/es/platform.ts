// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const platform: Catalogue["platform"] = {
  fullScreen: "Pantalla completa",
  leaveFullScreen: "Salir de pantalla completa",
  licences: "Licencias de terceros",
  partMissing: "No se pudo cargar una parte del juego. Comprueba la conexión.",
  maybeUpdated: "Si el juego se acaba de actualizar, recarga la página.",
};
