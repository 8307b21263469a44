// Pedals and steering for a touch screen. Each zone reaches far beyond its picture, so a thumb need not aim.
// With automatic throttle each half of the screen steers, and without it there are four buttons in a row.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Key } from "../engine/exports.ts";
import { text } from "../text/index.ts";
import { ACTIONS, type Action } from "./devices.ts";
import type { Input } from "./index.ts";
import { isOn } from "./preferences.ts";

/** The thumb that boosts has left the accelerator, and the tank may be empty. */
const keysOf = (zone: Action | undefined): number => (zone === "boost" ? Key.boost | Key.up : zone ? Key[zone] : 0);

function zoneAt({ clientX, clientY }: PointerEvent): Action | undefined {
  const name = document.elementFromPoint(clientX, clientY)?.getAttribute("data-zone");
  return ACTIONS.find((action) => action === name);
}

/** A finger holds whichever zone it is over, so it can slide between them; but it cannot slide into a reset. */
export function TouchControls({ input, boost }: { input: Input; boost: boolean }): VNode {
  const [fingers] = useState(() => new Map<number, Action | undefined>());
  const [, redraw] = useState({});
  const place = (finger: number, zone: Action | undefined): void => {
    fingers.set(finger, zone);
    input.touch(finger, keysOf(zone));
    redraw({});
  };
  const move = (event: PointerEvent): void => {
    const zone = fingers.has(event.pointerId) ? zoneAt(event) : undefined;
    if (zone !== fingers.get(event.pointerId)) place(event.pointerId, zone === "reset" ? undefined : zone);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    place(pointerId, undefined);
    fingers.delete(pointerId);
  };
  useLayoutEffect(
    () => () => {
      for (const finger of fingers.keys()) input.touch(finger, 0);
    },
    [input, fingers],
  );
  const automatic = isOn("autoThrottle.touch");
  const held = [...fingers.values()];
  return (
    <div
      class={automatic ? "pads halves" : "pads"}
      onPointerDown={(event) => place(event.pointerId, zoneAt(event))}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
      // Or a long press would bring up a menu or a magnifier.
      onTouchStart={(event) => event.preventDefault()}
    >
      {ACTIONS.filter((zone) => (zone === "up" ? !automatic : zone !== "boost" || boost)).map((zone) => (
        <button
          key={zone}
          type="button"
          class={held.includes(zone) ? "held" : undefined}
          tabIndex={-1}
          data-zone={zone}
          aria-label={text.keys[zone]}
          onContextMenu={(event) => event.preventDefault()}
        />
      ))}
    </div>
  );
}
