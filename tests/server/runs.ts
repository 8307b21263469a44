// Time trials to submit: the page's engine in Node, with an unsteady hand at the keys.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AS_DRAWN, Key } from "../../web/engine/exports.ts";
import { readState } from "../../web/engine/readout.ts";
import { steering } from "../browser/steering.ts";

const KEYS = { ArrowUp: Key.up, ArrowDown: Key.down, ArrowLeft: Key.left, ArrowRight: Key.right, KeyR: Key.reset };
const NO_FILES = { picture: new Uint8Array(), ini: new Uint8Array() };

export async function loadModule(name: string) {
  const built = (ending: string) => readFileSync(new URL(`../../build/wasm/${name}.${ending}`, import.meta.url));
  const module = new WebAssembly.Module(built("wasm"));
  const { default: create } = await import(`data:text/javascript;base64,${built("js").toString("base64")}`);
  return create({
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(module, imports).then(receive);
      return {};
    },
  });
}

export async function driverOn(folder: string, id: string) {
  const engine = await loadModule("engine");
  const [picture, ini] = ["track.png", "level.ini"].map((name) => readFileSync(join(folder, name)));
  const request = { picture, ini, pictureFile: "", defaultName: "", options: AS_DRAWN, planFor: "rush" };
  const { track } = engine.buildPaletteCourse(request, () => {});
  const [game, bench] = [new engine.Game(), new engine.TuningBench()];
  game.setCourse(track.packed, null);

  /** The same seed gives the same run. `wait` is how many frames late it sets off. */
  const drive = (seed: number, { cart = "tug", laps = 0, speed = 14, wait = 0, mode = "trial" } = {}) => {
    let state = seed * 7919 + 1;
    const below = (count: number) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    };
    const terms = { skill: "easy", carts: 2, seed, items: true, mixedField: false, lapToBeat: [], party: null };
    bench.chooseCart(cart, "rush");
    game.start(
      { ...terms, mode, laps, looks: { livery: "", beacon: "", horn: "" }, beginner: false, shift: "" },
      bench,
    );
    game.hold(0, 0);
    const pass = (frames: number) => {
      for (let frame = 0; frame < frames; frame++) game.advance(1 / 60 + 1e-9);
    };
    pass(180 + wait);
    const keysFor = steering(track.outline.paths[0], speed);
    for (let now = readState(game); !now.finished; now = readState(game)) {
      game.hold(
        0,
        keysFor(now).reduce((keys, key) => keys | KEYS[key], 0),
      );
      pass(2 + below(9));
    }
    return game.replay({ id, options: AS_DRAWN, ...NO_FILES }, "");
  };
  return { engine, drive, packed: track.packed };
}
