// Loads the engine, then hands over to the App.

import { render } from "preact";
import { keepComfortsIn } from "./access/preferences.ts";
import { App } from "./app.ts";
import { messageOf } from "./download.ts";
import { instantiate } from "./instantiate.ts";
import { LEVELS_CHANGED } from "./listing.ts";
import { compileEngine } from "./platform/compile.ts";
import { attend, FAILED_TAB } from "./platform/index.ts";
import { keepOffline, type Tab } from "./platform/offline.ts";
import { wakeBrowser } from "./platform/wake.ts";
import { Progress } from "./progress/index.ts";
import { Sound } from "./sound/index.ts";
import { playSoundtrack } from "./soundtrack.ts";
import { Stage } from "./stage.ts";
import { language, text } from "./text.ts";
import { Failure, Loading } from "./ui/boot.tsx";
import { Page } from "./ui/page.tsx";
import { Workshop, warmUp } from "./workshop.ts";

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
  setTimeout(wakeBrowser);
  const progress = Progress.open();
  const module = await compileEngine((done) => render(<Loading done={ENGINE_SHARE * done} />, root));
  const engine = await instantiate(module, text.engine, canvas);
  const game = new engine.Game();
  const stage = new Stage(game, canvas, (error) => fail(text.errors.stopped(messageOf(error))));
  const app = new App(stage, engine, new Workshop(module), await progress);
  keepComfortsIn(app.progress);
  const tab = attend(app);
  const sound = new Sound();
  playSoundtrack(app, sound);
  window.apronRush = {
    state: () => structuredClone(stage.state.value),
    outline: () => structuredClone(stage.outline.value),
    heapBytes: () => engine.heapBytes(),
  };
  import.meta.hot?.on(LEVELS_CHANGED, () =>
    app.reader.refresh().catch((error) => {
      app.notice.value = { message: messageOf(error), fault: true };
    }),
  );

  // The canvas and its textures are made while a worker reads the first track.
  const read = app.reader.refresh();
  await Promise.race([app.workshop.begun, read]);
  const reason = game.openCanvas();
  if (reason) {
    app.reader.stop();
    throw new Error(text.errors.noWebGl, { cause: reason });
  }
  await read;
  render(<Page app={app} sound={sound} />, root);
  app.replays.listen();
  return tab;
}

keepOffline(
  boot().catch((error) => {
    fail(messageOf(error));
    return FAILED_TAB;
  }),
);
