// Joins the devices to the stage and to the screen that is showing.
import { effect } from "@preact/signals";
import type { App } from "../app.ts";
import { commandsOf } from "../commands.ts";
import { text } from "../text.ts";
import { Input } from "./index.ts";
import { isOn, keepControlsIn } from "./preferences.ts";
import { MENU_SHORTCUTS, padShortcuts, VIEWER_SHORTCUTS } from "./shortcuts.ts";

/** Less than the first is not felt, and the second shakes a pad as hard as it can. */
const JOLT_MPS = { least: 1.5, most: 14 };
const RUMBLE_MS = { least: 60, most: 220 };

export function connectInput(app: App): Input {
  const { stage } = app;
  keepControlsIn(app.progress);
  const driving = (): boolean =>
    stage.playing && !(stage.paused.value || stage.results.value || stage.viewer.value || stage.covered);
  const input = new Input({
    hold: (seat, keys) => stage.hold(seat, keys),
    lean: (seat, share) => stage.lean(seat, share),
    command: (command) => commandsOf(app)[command]?.(),
    interrupted: (unplugged) => {
      stage.setPaused(true);
      if (unplugged && !input.seats.value) app.notice.value = { message: text.controls.unplugged, fault: false };
    },
    driving,
  });
  stage.beforeFrame = (ms) => input.poll(ms);
  stage.watch((_before, now, field) => {
    for (const seat of field.people.keys()) {
      const mps = stage.takeJolt(seat);
      if (mps < JOLT_MPS.least || now.phase !== "driving") continue;
      const strength = Math.min(1, mps / JOLT_MPS.most);
      input.rumble(seat, strength, RUMBLE_MS.least + strength * (RUMBLE_MS.most - RUMBLE_MS.least));
    }
  });
  effect(() => stage.setHeadingUp(isOn("headingUp")));
  effect(() => {
    padShortcuts.value = stage.screening.value ? VIEWER_SHORTCUTS : MENU_SHORTCUTS;
  });
  return input;
}
