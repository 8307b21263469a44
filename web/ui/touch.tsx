import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Key } from "../engine.ts";
import type { Input } from "../input.ts";
import { text } from "../text.ts";

const PADS = ["left", "right", "reset", "boost", "down", "up"] as const;

/** Pedals and steering for a touch screen. A finger holds whichever pad it is over, so it can slide between them. */
export function TouchControls({ input }: { input: Input }): VNode {
  const fingers = useMemo(() => new Set<string>(), []);
  const finger = (event: PointerEvent): string => `finger ${event.pointerId}`;
  const move = (event: PointerEvent): void => {
    if (event.type === "pointerdown") fingers.add(finger(event));
    if (!fingers.has(finger(event))) return;
    const pad = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-keys");
    input.set(finger(event), Number(pad ?? 0));
  };
  const lift = (event: PointerEvent): void => {
    fingers.delete(finger(event));
    input.set(finger(event), 0);
  };
  useEffect(
    () => () => {
      for (const held of fingers) input.set(held, 0);
    },
    [input, fingers],
  );
  return (
    <div class="pads" onPointerDown={move} onPointerMove={move} onPointerUp={lift} onPointerCancel={lift}>
      {PADS.map((pad) => (
        <button
          key={pad}
          type="button"
          class={`pad-${pad}`}
          tabIndex={-1}
          data-keys={Key[pad]}
          aria-label={text.keys[pad]}
          onContextMenu={(event) => event.preventDefault()}
        />
      ))}
    </div>
  );
}
