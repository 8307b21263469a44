// The menu, and what can be won there.
import type { Skill } from "../../engine/exports.ts";
import { count, ordinal } from "./grammar.ts";

const CUPS = ["Extra", "Apron", "Hall", "Cargo", "Snow", "Night"];
const cupName = (cup: number): string => `${CUPS[cup]} Cup`;

const carts = {
  tug: { name: "Tug", about: "The all-rounder, on sticky tyres. Start here." },
  drifter: { name: "Drifter", about: "A strong motor on loose tyres. It takes bends sideways." },
  hauler: { name: "Hauler", about: "Slow to get going, fast once it has. It wins every shove." },
  hover: { name: "Hover", about: "Floats over grass, ice and gum, and glides wide in bends." },
  scooter: { name: "Scooter", about: "Quick away and nimble, but easily pushed about." },
  shuttle: { name: "Shuttle", about: "Built for the straights. Brake early for the bends." },
};

export const menu = {
  menu: {
    track: "Departures",
    gate: "Gate",
    ownGate: "You",
    gateName: (cup: number, track: number): string => `${"XABCDE"[cup]}${track}`,
    facts: (laps: number, metres: number): string => `${count(laps, "lap")} · ${Math.round(metres)} m`,
    difficulty: (level: number): string => `Difficulty ${level} of 5`,
    mode: "Mode",
    modes: { race: "Quick race", cup: "Cup", trial: "Time trial", elimination: "Elimination", practice: "Practice" },
    about: {
      race: "Start at the back, and be first to the flag.",
      cup: "Every track of a cup, for points and a trophy.",
      trial: "Alone against the clock. Your best lap wins a medal.",
      elimination: "On every lap, the last cart is out.",
      practice: "The track to yourself, for as long as you like.",
    },
    skill: "Rivals",
    skills: { easy: "Easy", normal: "Normal", hard: "Hard", ace: "Ace" } satisfies Record<Skill, string>,
    carts: "Carts",
    items: "Items",
    mixedField: "Mixed carts",
    reverse: "Reverse",
    mirror: "Mirror",
    showRivals: "Rivals’ keys",
    race: "Race",
    open: "Open your own picture",
    openHint: "Paint a loop in any program and drop it here.",
    drop: "Drop a picture to race on it, or a replay to watch it",
  },
  garage: { title: "Your cart", carts, ratings: { speed: "Speed", pull: "Pull", grip: "Turn", weight: "Weight" } },
  cups: {
    title: "Cups",
    tab: (cup: number): string => CUPS[cup] ?? "",
    name: cupName,
    round: (cup: number, round: number, rounds: number): string => `${cupName(cup)}, ${round} of ${rounds}`,
    notACup: "These tracks are in no cup, so this is a single race.",
    resume: "Continue",
    abandon: "Give up",
    abandonSure: "Give it up, and lose its points?",
    keep: "Keep",
    noItems: "No items",
    goesOn: "This cup is under way with these choices, and goes on. Other choices begin another beside it.",
    earlierStands: "The cup was already decided, so your earlier, better result stands.",
    trophyStays: (place: number): string => `You keep your earlier trophy for ${ordinal(place)} place.`,
    standings: "Standings",
    points: (points: number): string => count(points, "point"),
    podium: "Podium",
    trophy: (place: number): string => `Trophy for ${ordinal(place)} place`,
    nextRound: "Next race",
    nextCup: "Next cup",
    assisted: "This cup was slowed, or the tuning bench had a hand in it, so it earns no trophy.",
  },
  trial: {
    medals: { bronze: "Bronze", silver: "Silver", gold: "Gold", ace: "Ace" },
    medal: (name: string): string => `${name} medal`,
    noMedal: "No medal",
    timing: "Bots are setting the medal times…",
    noMedals: "Bots cannot lap this track, so it has no medals.",
    split: "Split",
  },
  records: {
    record: "Record",
    lap: "New lap record",
    total: "New record time",
    outdated: { track: "on an older track", physics: "on older physics" },
    unofficial: "Not a record",
    why: "Not a record: the tuning, the pace of time or the track was changed.",
  },
};
