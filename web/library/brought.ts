// The level that a player's files make: a picture, or a real circuit, which editor.wasm paints. Loaded with the page.
import { isCircuit, type Level, levelFrom, ownLevel } from "../levels/level.ts";

function circuitLevel(file: File, racingSize: boolean): Level {
  const level = levelFrom(file, async (name) => {
    const { inWorker } = await import("./document-worker.ts");
    const { picture, ini, notes } = await inWorker("circuit", { file, name, racingSize });
    return { defaultName: name, picture: new File([picture], "track.png"), ini: new File([ini], "level.ini"), notes };
  });
  return { ...level, circuit: { racingSize, resized: () => circuitLevel(file, !racingSize) } };
}

export function broughtLevel(files: File[]): Level | null {
  const circuit = files.find(isCircuit);
  return ownLevel(files.filter((file) => !isCircuit(file))) ?? (circuit ? circuitLevel(circuit, false) : null);
}
