// What each key does on the screen that is showing.

import { showsEditor } from "../editor/lazy-screen.tsx";
import type { Command } from "../input/index.ts";
import { closeControls } from "../settings/controls-button.tsx";
import type { App } from "./app.ts";

type Commands = Partial<Record<Command, () => void>>;

function screenCommands(app: App): Commands {
  const { loop } = app;
  const inspect = (): void => app.inspect(!app.inspecting.value);
  const restart = (): void => app.restart();
  const bench = (): void => app.toggleBench();
  const close = (): void => app.show(null);
  const onwards: Commands = { next: () => !app.own.editing.value && app.next(), pause: () => app.showMenu() };
  const cup = app.cups.after.value;
  // The viewer and the draw-out have keys of their own.
  if (app.own.arriving.value || loop.viewer.value) return {};
  // The editor keeps the keyboard to itself, so this is a pad.
  if (showsEditor(app)) return { pause: () => app.own.close() };
  if (app.inspecting.value) return { inspect, pause: inspect, confirm: () => app.driveInspected() };
  if (app.board.value === "controls") return { pause: () => closeControls(app), confirm: () => closeControls(app) };
  if (app.board.value === "settings" || app.board.value === "share") return { pause: close, confirm: close };
  if (app.board.value === "party") return { pause: close, confirm: () => app.party.size.value > 1 && app.race() };
  if (!loop.playing) return { inspect, bench, confirm: () => app.race() };
  if (cup && app.board.value === "podium") return { ...onwards, confirm: () => app.beginCup(cup.cup) };
  const watch = (): void => app.replays.watchOwn();
  if (loop.results.value) return { ...onwards, inspect, restart, watch, confirm: cup ? onwards.next : restart };
  return {
    inspect,
    restart,
    bench,
    step: () => app.bench.open.value && loop.singleStep(),
    pause: () => loop.setPaused(!loop.paused.value),
    confirm: () => loop.setPaused(false),
  };
}

export function commandsOf(app: App): Commands {
  return { ...screenCommands(app), mute: () => app.change({ muted: !app.choices.value.muted }) };
}
