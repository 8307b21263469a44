// The player's choices for comfort, which are kept among the settings.
import { computed, effect, signal } from "@preact/signals";
import type { Progress } from "../progress/index.ts";

const MOTIONS = ["system", "full", "reduced"] as const;
export type Motion = (typeof MOTIONS)[number];

/** In percent. */
export const RANGES = { hudSize: { min: 80, max: 150 }, gameSpeed: { min: 40, max: 100 } };
export type Scale = keyof typeof RANGES;

const store = signal<Progress | null>(null);
const system = matchMedia("(prefers-reduced-motion)");
const systemCalm = signal(system.matches);
system.addEventListener("change", () => {
  systemCalm.value = system.matches;
});

export function keepComfortsIn(progress: Progress): void {
  store.value = progress;
}

/** An imported save may hold anything. */
export function percentOf(scale: Scale): number {
  const { min, max } = RANGES[scale];
  return Math.min(max, Math.max(min, store.value?.setting(`access.${scale}`, 100) ?? 100));
}

export function setPercent(scale: Scale, percent: number): void {
  store.value?.setSetting(`access.${scale}`, percent);
}

export const motion = computed(
  () => MOTIONS.find((each) => each === store.value?.setting("access.motion", "")) ?? "system",
);

export function setMotion(to: Motion): void {
  store.value?.setSetting("access.motion", to);
}

/** Whether motion is reduced. Style sheets have it as `data-motion` on the root. */
export const calm = computed(() => (motion.value === "system" ? systemCalm.value : motion.value === "reduced"));

/** The share of full speed at which a drive runs. */
export const gameSpeed = computed(() => percentOf("gameSpeed") / 100);

effect(() => {
  const root = document.documentElement;
  root.dataset.motion = calm.value ? "reduced" : "full";
  root.style.setProperty("--hud-size", String(percentOf("hudSize") / 100));
});
