// Translated from the English by a language model.
import type { tools as english } from "../en/tools.ts";
import { count, number } from "./grammar.ts";

export const tools: typeof english = {
  bench: {
    title: "Banc d’essai",
    speed: "Temps",
    speeds: { "1": "Réel", "0.5": "1/2", "0.25": "1/4", "0.1": "1/10" },
    freeze: "Figer",
    step: "Pas à pas",
    overlays: {
      bodies: "Corps",
      wallSamples: "Points des murs",
      tyreForces: "Forces des pneus",
      gates: "Portes",
      botTargets: "Cibles des bots",
    },
    search: "Chercher une valeur",
    nothingFound: "Aucune valeur ne contient ces mots.",
    range: (low, high, unit) => `de ${number(low)} à ${number(high)} (${unit})`,
    changes: (n) => count(n, "modifiée"),
    undo: (name) => `Rétablir ${name}`,
    curve: "Adhérence selon la glisse : déplace un point",
    load: "Charger un INI",
    save: "Enregistrer l’INI",
    defaults: "Par défaut",
    fileName: "tuning.ini",
    loaded: (file) => `${file} chargé.`,
    tooLarge: (file, kilobytes) => `${file} dépasse ${kilobytes} Ko : ce n’est pas un fichier de réglages.`,
    reminder: "Réglages modifiés : pas de records.",
  },
  inspector: {
    hint: "La ligne jaune est le tour. Si elle est fausse, clique sur la bonne route, ou trace le tour à grands traits.",
    ask: "Est-ce bien le tour ?",
    otherLap: (n) => `Autre tour ${n}`,
    afresh: "Première lecture",
    asArt: "Rouler sur l’image elle-même",
    drawOver: "Dessiner par-dessus",
    title: "Inspection",
    open: (problems) => (problems > 0 ? `Inspecter : ${count(problems, "problème")}` : "Inspecter le circuit"),
    picture: "L’image du circuit. Clique sur la route pour la choisir.",
    severities: { error: "Erreur", warning: "Avertissement" },
    at: (x, y) => `en ${Math.round(x)}, ${Math.round(y)}`,
    clean: "Rien à déclarer.",
    drive: "En piste",
    testDrive: "Essayer",
  },
};
