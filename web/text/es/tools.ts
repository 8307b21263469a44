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
    hint: "La línea amarilla es la vuelta. Si no es esa, haz clic en la calzada buena o arrastra más o menos por la vuelta.",
    ask: "¿Es esta la vuelta?",
    otherLap: (n) => `Otra vuelta ${n}`,
    afresh: "Primera lectura",
    asArt: "Correr sobre la propia imagen",
    drawOver: "Dibujar encima",
    title: "Inspección",
    open: (problems) => (problems > 0 ? `Inspeccionar: ${count(problems, "problema")}` : "Inspeccionar circuito"),
    picture: "La imagen del circuito. Haz clic en la calzada para elegirla.",
    severities: { error: "Error", warning: "Aviso" },
    at: (x, y) => `en ${Math.round(x)}, ${Math.round(y)}`,
    clean: "Nada que declarar.",
    drive: "A la pista",
    testDrive: "Probar",
  },
};
