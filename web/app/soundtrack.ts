// Tells the sound what the page is doing.
import { computed, effect } from "@preact/signals";
import { type Field, type RaceState, THEMES } from "../engine/exports.ts";
import type { Cue } from "../sound/index.ts";
import type { Parts } from "./wiring.ts";

/** How loud the race behind the menu is. */
const DEMONSTRATION_SHARE = 0.25;

function cueBetween(before: RaceState, now: RaceState, field: Field): Cue | null {
  const out = (state: RaceState): number => state.carts.reduce((count, cart) => count + Number(cart.out), 0);
  if (now.countdown !== before.countdown) return now.countdown > 0 ? "countdown" : "go";
  if (now.phase === "results") return now.people.some(({ place }) => place === 1) ? "win" : "lose";
  if (before.phase !== "driving") return null;
  for (const [person, own] of now.people.entries()) {
    const was = before.people[person] ?? own;
    if (own.finished && !was.finished) return own.place === 1 && field.drivers.length > 1 ? "victory" : "finish";
    if (own.secondsLeft > 0 && own.secondsLeft !== was.secondsLeft) return "countdown";
  }
  if (out(now) > out(before)) return "elimination";
  const lapped = now.people.find((own, person) => own.lapsDone > (before.people[person] ?? own).lapsDone);
  if (now.finalCall >= 0 && before.finalCall < 0) return "chime";
  if (!lapped) return null;
  return lapped.lap === field.laps ? "lastLap" : lapped.lastLapGap.startsWith("-") ? "bestLap" : "lap";
}

export function playSoundtrack({ loop, records, chooser, navigation, sound }: Parts): void {
  const onTrack = computed(() => loop.playing || loop.playback.value !== null);
  const paused = computed(() => loop.playbackState.value?.paused ?? loop.paused.value);
  loop.onHeard = (floats) => sound.hear(floats, onTrack.value ? 1 : DEMONSTRATION_SHARE);
  loop.watch((before, now, field) => {
    const cue = cueBetween(before, now, field);
    if (cue) sound.cue(cue);
  });
  const newMedal = computed(() => records.feats.value.newMedal && records.feats.value.medal);
  effect(() => sound.configure(chooser.choices.value));
  effect(() => sound.setPaused(paused.value));
  effect(() => {
    const theme = THEMES.find((known) => known === loop.outline.value?.theme) ?? "apron";
    sound.music(onTrack.value ? theme : "menu");
  });
  effect(() => {
    if (loop.field.value && loop.state.peek()?.countdown) sound.cue("countdown");
  });
  effect(() => {
    if (newMedal.value) sound.cue("medal");
  });
  effect(() => {
    if (navigation.name.value === "podium") sound.cue("chime");
  });
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest(".pads")) return;
    if (target.closest("button")) sound.cue("click");
    else if (target.matches("[type=radio], [type=checkbox]")) sound.cue("flap");
  });
}
