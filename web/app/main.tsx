// Loads the engine, then makes the page's parts and shows the first screen.

import { render } from "preact";
import { followEditing } from "../editor/lazy-screen.tsx";
import { compileEngine } from "../engine/compile.ts";
import { instantiate } from "../engine/instantiate.ts";
import { Failure, Loading } from "../kit/boot.tsx";
import { keepComfortsIn } from "../kit/comfort.ts";
import { LevelWorker, warmUp } from "../levels/level-worker.ts";
import { LEVELS_CHANGED } from "../levels/listing.ts";
import { messageOf } from "../platform/download.ts";
import { keepOffline, type Tab } from "../platform/offline.ts";
import { wakeBrowser } from "../platform/wake.ts";
import { GameLoop } from "../play/game-loop.ts";
import { Progress } from "../progress/index.ts";
import { Sound } from "../sound/index.ts";
import { language, text } from "../text/index.ts";
import { followScreen } from "./follow-screen.ts";
import { listenForLinks } from "./incoming.ts";
import { expectRoom, goOnline } from "./networked.ts";
import { Page } from "./page.tsx";
import { screensOf } from "./screens.tsx";
import { playSoundtrack } from "./soundtrack.ts";
import { attend, FAILED_TAB } from "./tab.ts";
import { wire } from "./wiring.ts";

const root = document.getElementById("page") as HTMLElement;
const canvas = document.getElementById("canvas") as HTMLCanvasElement;
/** The share of the loading bar that the engine's download takes. */
const ENGINE_SHARE = 0.85;

function fail(message: string): void {
  render(<Failure message={message} />, root);
}

async function boot(): Promise<Tab> {
  document.documentElement.lang = language;
  root.replaceChildren();
  render(<Loading done={0} />, root);
  warmUp();
  expectRoom();
  setTimeout(wakeBrowser);
  const progress = Progress.open();
  const module = await compileEngine((done) => render(<Loading done={ENGINE_SHARE * done} />, root));
  const engine = await instantiate(module, text.engine, canvas);
  const game = new engine.Game();
  const loop = new GameLoop(game, canvas, (error) => fail(text.errors.stopped(messageOf(error))));
  const given = { engine, loop, levelWorker: new LevelWorker(module), progress: await progress, sound: new Sound() };
  const parts = wire(given, (command) => carryOut(command));
  const screens = screensOf(parts);
  const carryOut = followScreen(parts, screens);
  const refresh = (): Promise<void> => parts.launcher.refresh(parts.ownTracks.listed);
  keepComfortsIn(parts.progress);
  followEditing(parts);
  playSoundtrack(parts);
  const tab = attend(parts);
  window.apronRush = {
    state: () => structuredClone(loop.present()),
    outline: () => structuredClone(loop.outline.value),
    heapBytes: () => engine.heapBytes(),
  };
  import.meta.hot?.on(LEVELS_CHANGED, () => refresh().catch((error) => parts.notices.fault(error)));

  // The canvas and its textures are made while a worker reads the first track.
  const read = refresh();
  await Promise.race([parts.levelWorker.begun, read]);
  const reason = game.openCanvas();
  if (reason) {
    parts.loader.stop();
    throw new Error(text.errors.noWebGl, { cause: reason });
  }
  await read;
  render(<Page parts={parts} screens={screens} />, root);
  listenForLinks(parts);
  goOnline(parts).catch((error) => parts.notices.fault(error));
  return tab;
}

keepOffline(
  boot().catch((error) => {
    fail(messageOf(error));
    return FAILED_TAB;
  }),
);
