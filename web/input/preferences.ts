// The player's choices of controls, which are kept among the settings, and the device last used.
import { batch, computed, signal } from "@preact/signals";
import type { Progress } from "../progress/index.ts";
import { type Bindings, parseBindings, printLayout, type Scheme, sharing } from "./bindings.ts";
import type { Device, Kind } from "./devices.ts";

export type Switch = "rumble" | "headingUp" | `autoThrottle.${Kind}`;

const store = signal<Progress | null>(null);

export function keepControlsIn(progress: Progress): void {
  store.value = progress;
}

export const bindings = computed(() =>
  parseBindings((scheme) => store.value?.setting(`controls.layout.${scheme}`, "") ?? ""),
);

/** Only what differs is written, so that a layout from a newer game outlasts a change to another. */
export function rebind(changed: Bindings): void {
  const before = bindings.value;
  batch(() => {
    for (const scheme of Object.keys(changed) as Scheme[]) {
      if (sharing(scheme).some((each) => printLayout(changed[each]) !== printLayout(before[each])))
        store.value?.setSetting(`controls.layout.${scheme}`, printLayout(changed[scheme]));
    }
  });
}

export function isOn(name: Switch): boolean {
  return store.value?.setting(`controls.${name}`, name === "rumble" || name === "autoThrottle.touch") ?? false;
}

export function turn(name: Switch, on: boolean): void {
  store.value?.setSetting(`controls.${name}`, on);
}

/** What a player is taken to hold until they show otherwise. */
export function usualDevice(): Device {
  return matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
}

/** Never a half of the keyboard. */
export const lastUsed = signal(usualDevice());
