// Translated from the English by a language model.
import type { menu as english } from "../en/menu.ts";
import { count, ordinal } from "./grammar.ts";

const CUPS = ["Extra", "Vorfeld", "Halle", "Fracht", "Schnee", "Nacht"];
const cupName = (cup: number): string => `${cup === 2 ? "Hallen" : CUPS[cup]}-Cup`;

export const menu: typeof english = {
  menu: {
    track: "Abflüge",
    gate: "Gate",
    ownGate: "Du",
    gateName: (cup, track) => `${"XABCDE"[cup]}${track}`,
    facts: (laps, metres) => `${count(laps, "Runde", "Runden")} · ${Math.round(metres)} m`,
    difficulty: (level) => `Schwierigkeit ${level} von 5`,
    mode: "Modus",
    modes: { race: "Einzelrennen", cup: "Cup", trial: "Zeitfahren", elimination: "K. o.", practice: "Training" },
    about: {
      race: "Starte ganz hinten und sei zuerst im Ziel.",
      cup: "Alle Strecken eines Cups, um Punkte und einen Pokal.",
      trial: "Allein gegen die Uhr. Für deine beste Runde gibt es eine Medaille.",
      elimination: "In jeder Runde fliegt der letzte Karren raus.",
      practice: "Die Strecke gehört dir, so lange du willst.",
    },
    skill: "Gegner",
    skills: { easy: "Leicht", normal: "Normal", hard: "Schwer", ace: "Ass" },
    carts: "Karren",
    items: "Items",
    mixedField: "Gemischtes Feld",
    reverse: "Rückwärts",
    mirror: "Gespiegelt",
    showRivals: "Tasten der Gegner",
    race: "Start",
    open: "Eigenes Bild öffnen",
    openHint: "Male in irgendeinem Programm einen Rundkurs und zieh ihn hierher.",
    drop: "Leg ein Bild ab, um darauf zu fahren, oder ein Replay, um es anzusehen",
  },
  garage: {
    title: "Dein Karren",
    carts: {
      tug: { name: "Schlepper", about: "Der Allrounder auf griffigen Reifen. Fang hier an." },
      drifter: { name: "Drifter", about: "Starker Motor, lockere Reifen. Kurven nimmt er quer." },
      hauler: { name: "Brummi", about: "Kommt schwer in Gang und ist dann kaum zu halten. Gewinnt jeden Rempler." },
      hover: { name: "Gleiter", about: "Schwebt über Gras, Eis und Kaugummi und treibt in Kurven weit hinaus." },
      scooter: { name: "Flitzer", about: "Spritzig und wendig, lässt sich aber leicht herumschubsen." },
      shuttle: { name: "Shuttle", about: "Für die Geraden gebaut. Vor Kurven früh bremsen." },
    },
    ratings: { speed: "Tempo", pull: "Antritt", grip: "Kurve", weight: "Gewicht" },
  },
  cups: {
    title: "Cups",
    tab: (cup) => CUPS[cup] ?? "",
    name: cupName,
    round: (cup, round, rounds) => `${cupName(cup)}, ${round} von ${rounds}`,
    notACup: "Diese Strecken gehören zu keinem Cup, also wird es ein Einzelrennen.",
    resume: "Weiter",
    abandon: "Aufgeben",
    standings: "Gesamtwertung",
    points: (points) => count(points, "Punkt", "Punkte"),
    podium: "Podium",
    trophy: (place) => `Pokal für den ${ordinal(place)} Platz`,
    nextRound: "Nächstes Rennen",
    nextCup: "Nächster Cup",
    assisted: "Dieser Cup wurde verlangsamt oder mit Tuning gefahren und bringt deshalb keinen Pokal.",
  },
  trial: {
    medals: { bronze: "Bronze", silver: "Silber", gold: "Gold", ace: "Ass" },
    medal: (name) => `${name}-Medaille`,
    noMedal: "Keine Medaille",
    timing: "Bots fahren gerade die Medaillenzeiten…",
    noMedals: "Bots schaffen hier keine Runde, darum gibt es keine Medaillen.",
    split: "Abstand",
  },
  records: {
    record: "Rekord",
    lap: "Neuer Rundenrekord",
    total: "Neue Bestzeit",
    outdated: { track: "auf älterer Strecke", physics: "mit älterer Physik" },
    unofficial: "Kein Rekord",
    why: "Kein Rekord: Tuning, Zeitablauf oder Strecke wurden verändert.",
  },
};
