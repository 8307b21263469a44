// A finger or a mouse becomes the device in use. That changes the hints, and so the layout: a press on a control counts
// only once it has ended, or the control would move from under it and miss its click.
import { lastUsed, usualDevice } from "./preferences.ts";

const CONTROLS = "a, button, input, label, select, summary, textarea";

export function followPointers(): void {
  let pressing = usualDevice();
  const adopt = (): void => {
    lastUsed.value = pressing;
  };
  addEventListener("pointerdown", ({ pointerType, target }) => {
    pressing = pointerType === "touch" ? "touch" : usualDevice();
    if (!(target instanceof Element && target.closest(CONTROLS))) adopt();
  });
  addEventListener("pointercancel", adopt);
  // A click by a key or a pad has no count.
  addEventListener("click", ({ detail }) => detail > 0 && adopt(), { capture: true });
}
