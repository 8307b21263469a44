// The tuning bench and the inspector.
import type { Overlays } from "../../generated/exports.ts";
import { count } from "./grammar.ts";

export const tools = {
  bench: {
    title: "Tuning bench",
    speed: "Time",
    speeds: { "1": "Full", "0.5": "1/2", "0.25": "1/4", "0.1": "1/10" },
    freeze: "Freeze",
    step: "Step",
    overlays: {
      bodies: "Bodies",
      wallSamples: "Wall samples",
      tyreForces: "Tyre forces",
      gates: "Gates",
      botTargets: "Bot targets",
    } satisfies Record<keyof Overlays, string>,
    search: "Search the values",
    nothingFound: "No value has those words.",
    range: (low: number, high: number, unit: string): string => `${low} to ${high} (${unit})`,
    changes: (n: number): string => `${n} changed`,
    undo: (name: string): string => `Put back ${name}`,
    curve: "Grip against sliding speed: drag a point",
    load: "Load INI",
    save: "Save INI",
    defaults: "Defaults",
    fileName: "tuning.ini",
    loaded: (file: string): string => `Loaded ${file}.`,
    tooLarge: (file: string, kilobytes: number): string =>
      `${file} is larger than ${kilobytes} KB, so it is no tuning file.`,
    reminder: "Changed tuning: no records.",
  },
  inspector: {
    hint: "The yellow line is the lap. If it is wrong, click on the right road, or drag roughly round the lap.",
    ask: "Is this the lap?",
    otherLap: (n: number): string => `Other lap ${n}`,
    afresh: "First reading",
    asArt: "Race on the picture itself",
    drawOver: "Draw over it",
    title: "Inspector",
    open: (problems: number): string => (problems > 0 ? `Inspect: ${count(problems, "problem")}` : "Inspect track"),
    picture: "The track's picture. Click on the road to choose it.",
    severities: { error: "Error", warning: "Warning" },
    at: (x: number, y: number): string => `at ${Math.round(x)}, ${Math.round(y)}`,
    clean: "No problems found.",
    drive: "Drive it",
    testDrive: "Test drive",
  },
};
