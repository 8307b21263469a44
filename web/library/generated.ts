// Levels that the generator draws when they are first read. Loaded with the page.
import type { Bytes, Engine, Report } from "../engine/exports.ts";
import { type Level, NO_CUP } from "../levels/level.ts";
import { anySeed } from "../play/drives.ts";

function generatedLevel(id: string, name: string, wanted: { seed: number } | { day: number }): Level {
  let bytes: Bytes | undefined;
  const document = async (report?: Report): Promise<Bytes> => {
    bytes ??= await (await import("./document-worker.ts")).inWorker("generate", wanted, report);
    return bytes;
  };
  return {
    id: `generated/${id}`,
    version: "1",
    name,
    difficulty: null,
    cup: NO_CUP,
    own: true,
    track: { id, kept: false, races: true, document },
    files: async (report) => (await import("./tracks.ts")).levelFiles(await document(report)),
  };
}

export function surpriseLevel(engine: Engine): Level {
  const seed = anySeed();
  return generatedLevel(`surprise-${seed}`, engine.itineraryOfSeed(seed).name, { seed });
}

export const flightLevel = (engine: Engine, day: number): Level =>
  generatedLevel(`flight-${day}`, engine.itineraryOfDay(day).name, { day });
