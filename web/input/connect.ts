// Joins the devices to the stage and to the screen that is showing.
import { effect } from "@preact/signals";
import type { App } from "../app.ts";
import { commandsOf } from "../commands.ts";
import { text } from "../text.ts";
import { Input } from "./index.ts";
import { keepControlsIn } from "./preferences.ts";
import { MENU_SHORTCUTS, padShortcuts, VIEWER_SHORTCUTS } from "./shortcuts.ts";

export function connectInput(app: App): Input {
  const { stage } = app;
  keepControlsIn(app.progress);
  const driving = (): boolean =>
    stage.playing && !(stage.paused.value || stage.results.value || stage.viewer.value || stage.covered);
  const input = new Input({
    hold: (seat, keys) => stage.hold(seat, keys),
    lean: () => {},
    command: (command) => commandsOf(app)[command]?.(),
    interrupted: (unplugged) => {
      stage.setPaused(true);
      if (unplugged && !input.seats.value) app.notice.value = { message: text.controls.unplugged, fault: false };
    },
    driving,
  });
  stage.beforeFrame = (ms) => input.poll(ms);
  effect(() => {
    padShortcuts.value = stage.screening.value ? VIEWER_SHORTCUTS : MENU_SHORTCUTS;
  });
  return input;
}
