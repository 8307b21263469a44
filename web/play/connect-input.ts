// Joins the devices to the race and to the screen that is showing.
import { effect } from "@preact/signals";
import { type Command, Input } from "../input/index.ts";
import { isOn, keepControlsIn } from "../input/preferences.ts";
import { MENU_SHORTCUTS, padShortcuts, VIEWER_SHORTCUTS } from "../input/shortcuts.ts";
import { text } from "../text/index.ts";
import type { Core } from "./core.ts";

/** Less than the first is not felt, and the second shakes a pad as hard as it can. */
const JOLT_MPS = { least: 1.5, most: 14 };
const RUMBLE_MS = { least: 60, most: 220 };

export function connectInput(
  { loop, navigation, notices, progress }: Pick<Core, "loop" | "navigation" | "notices" | "progress">,
  command: (command: Command) => void,
): Input {
  keepControlsIn(progress);
  const driving = (): boolean => ["race", "bench"].includes(navigation.name.value) && !loop.paused.value;
  const input = new Input({
    hold: (seat, keys) => loop.hold(seat, keys),
    lean: (seat, share) => loop.lean(seat, share),
    command,
    interrupted: (unplugged) => {
      loop.setPaused(true);
      if (unplugged && !input.seats.value) notices.tell(text.controls.unplugged);
    },
    driving,
  });
  loop.beforeFrame = (ms) => input.poll(ms);
  loop.watch((_before, now, field) => {
    if (loop.results.value) input.guardKeys();
    for (const seat of field.people.keys()) {
      const mps = loop.takeJolt(seat);
      if (mps < JOLT_MPS.least || now.phase !== "driving") continue;
      const strength = Math.min(1, mps / JOLT_MPS.most);
      input.rumble(seat, strength, RUMBLE_MS.least + strength * (RUMBLE_MS.most - RUMBLE_MS.least));
    }
  });
  effect(() => loop.setHeadingUp(isOn("headingUp")));
  effect(() => {
    padShortcuts.value = loop.playback.value ? VIEWER_SHORTCUTS : MENU_SHORTCUTS;
  });
  return input;
}
