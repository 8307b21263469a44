import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Key } from "../engine.ts";
import type { Input } from "../input/index.ts";
import { text } from "../text.ts";

const PADS = ["left", "right", "reset", "boost", "down", "up"] as const;

/** Pedals and steering for a touch screen. A finger holds whichever pad it is over, so it can slide between them. */
export function TouchControls({ input }: { input: Input }): VNode {
  const fingers = useMemo(() => new Set<number>(), []);
  const move = (event: PointerEvent): void => {
    if (event.type === "pointerdown") fingers.add(event.pointerId);
    if (!fingers.has(event.pointerId)) return;
    const pad = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-keys");
    input.touch(event.pointerId, Number(pad ?? 0));
  };
  const lift = (event: PointerEvent): void => {
    fingers.delete(event.pointerId);
    input.touch(event.pointerId, 0);
  };
  useEffect(
    () => () => {
      for (const held of fingers) input.touch(held, 0);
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
