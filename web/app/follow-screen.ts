// What follows from the screen that is up: the keys' commands, the browser's history, downloads and the covered canvas.
import { effect } from "@preact/signals";
import type { Command } from "../input/index.ts";
import { followHistory } from "../platform/history.ts";
import { isPanel, type Screen } from "../play/navigation.ts";
import type { ScreenRow } from "./screens.tsx";
import type { Parts } from "./wiring.ts";

/** Returns what carries out a command. */
export function followScreen(
  { navigation, loop, notices, launcher, chooser }: Parts,
  screens: Record<Screen["name"], ScreenRow>,
): (command: Command) => void {
  const row = (): ScreenRow => screens[navigation.name.value];
  const depthOf = (screen: Screen): number => {
    const online = navigation.inRoom.value || screen.name === "online";
    const home = Number(navigation.editing.value !== null) + Number(navigation.lastHome !== "menu") + Number(online);
    if ("from" in screen) return depthOf(screen.from) + 1;
    if (["menu", "editor", "online"].includes(screen.name) || isPanel(screen.name)) return home;
    // A race is paused first, and then left.
    return home + (screen.name === "race" && !loop.paused.value ? 2 : 1);
  };
  effect(followHistory({ depth: () => depthOf(navigation.screen.value), back: () => row().back?.() }));
  effect(() => {
    const { covers, part } = row();
    loop.covered = covers === true;
    part?.load().catch((error) => {
      notices.fault(error);
      if (row().part === part) row().back?.();
    });
  });
  const mute = (): void => launcher.change({ muted: !chooser.choices.value.muted });
  return (command) => {
    const commands: ScreenRow["commands"] = { mute, pause: row().back, ...row().commands };
    commands[command]?.();
  };
}
