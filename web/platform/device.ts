// Favours that the page asks of the device. Each may be missing or refused, and the game then goes on without.
import { effect, signal } from "@preact/signals";

/** A pad's buttons do not keep a screen on. The browser lets go of a lock whenever the page is hidden. */
export function keepAwakeWhile(wanted: () => boolean): void {
  const visible = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => {
    visible.value = !document.hidden;
  });
  effect(() => {
    if (!visible.value || !wanted()) return;
    const lock = navigator.wakeLock?.request("screen").catch(() => null);
    return () => void lock?.then((held) => held?.release());
  });
}

/** Firefox asks the player, so this waits until there is something to lose. */
export function keepStorageOnce(precious: () => boolean): void {
  let asked = false;
  effect(() => {
    if (asked || !precious()) return;
    asked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}
