// Translated from the English by a language model.
import type { tools as english } from "../en/tools.ts";
import { count, number } from "./grammar.ts";

export const tools: typeof english = {
  bench: {
    title: "Banco de pruebas",
    speed: "Tiempo",
    speeds: { "1": "Real", "0.5": "1/2", "0.25": "1/4", "0.1": "1/10" },
    freeze: "Congelar",
    step: "Un paso",
    overlays: {
      bodies: "Cuerpos",
      wallSamples: "Puntos de muro",
      tyreForces: "Fuerzas de las ruedas",
      gates: "Puertas",
      botTargets: "Objetivos de los bots",
    },
    search: "Buscar un valor",
    nothingFound: "Ningún valor contiene esas palabras.",
    range: (low, high, unit) => `de ${number(low)} a ${number(high)} (${unit})`,
    changes: (n) => count(n, "cambio"),
    undo: (name) => `Restablecer ${name}`,
    curve: "Agarre según el derrape: arrastra un punto",
    load: "Cargar INI",
    save: "Guardar INI",
    defaults: "De serie",
    fileName: "tuning.ini",
    loaded: (file) => `Se ha cargado ${file}.`,
    tooLarge: (file, kilobytes) => `${file} ocupa más de ${kilobytes} KB, así que no es un archivo de reglajes.`,
    reminder: "Reglajes cambiados: sin récords.",
  },
  inspector: {
    title: "Inspección",
    open: (problems) => (problems > 0 ? `Inspeccionar: ${count(problems, "problema")}` : "Inspeccionar circuito"),
    picture: "La imagen del circuito. Haz clic en la calzada para elegirla.",
    hint: "La línea amarilla es la vuelta. ¿No es esa la calzada? Haz clic en la buena.",
    severities: { error: "Error", warning: "Aviso" },
    at: (x, y) => `en ${Math.round(x)}, ${Math.round(y)}`,
    clean: "Nada que declarar.",
    drive: "A la pista",
    testDrive: "Probar",
  },
};
