// The screen on which a cart draws a friend's track out. Any key, tap or pad button ends it.
import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Theme } from "../engine/exports.ts";
import { calm } from "../kit/comfort.ts";
import { Drawing, type Road, SECONDS } from "./draw-out-picture.ts";
import "./draw-out.css";
import { words } from "./text.ts";

/** How long the finished picture stays, where motion is not wanted. */
const STILL_SECONDS = 2.5;
/** A slow frame, as the race behind is set up, must not skip the drawing. */
const LONGEST_STEP_S = 0.25;

interface DrawOutProps {
  /** Empty until the shape is known. */
  roads: ReadonlySignal<Road[]>;
  theme: Theme;
  heading: string;
  name: string;
  facts: string[];
  onDone(): void;
}

function padButtonsDown(): number {
  try {
    return navigator.getGamepads().flatMap((pad) => pad?.buttons.filter(({ pressed }) => pressed) ?? []).length;
  } catch {
    // An embedding page may forbid pads.
    return 0;
  }
}

export function DrawOut({ roads, theme, heading, name, facts, onDone }: DrawOutProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const plate = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const still = calm.peek();
    let drawing: Drawing | null = null;
    let skipped = false;
    let seconds = 0;
    let lastMs: number | null = null;
    let buttons = padButtonsDown();
    const skip = (): void => {
      skipped = true;
      onDone();
    };
    const frame = (ms: number): void => {
      const element = canvas.current;
      if (listening.signal.aborted || !element) return;
      requestAnimationFrame(frame);
      const before = buttons;
      buttons = padButtonsDown();
      if (buttons > before) skip();
      if (roads.peek().length > 0) seconds += Math.min(LONGEST_STEP_S, (ms - (lastMs ?? ms)) / 1000);
      lastMs = ms;
      const below = plate.current?.offsetHeight ?? 0;
      if (!drawing?.fits(element, roads.peek())) drawing = new Drawing(element, roads.peek(), theme, below);
      drawing.draw(still || skipped ? SECONDS : Math.min(seconds, SECONDS));
      if (seconds >= (still ? STILL_SECONDS : SECONDS)) onDone();
    };
    requestAnimationFrame(frame);
    // The key goes on to the page, so that a throttle pressed here is held when the race begins.
    addEventListener("keydown", (event) => event.repeat || skip(), { signal: listening.signal });
    addEventListener("pointerup", skip, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="draw-out" data-testid="draw-out">
      <canvas ref={canvas} />
      <div ref={plate} class="billing-plate">
        <div role="status">
          <span class="caption">{heading}</span>
          <h1>{name}</h1>
          <p>{facts.join(" · ")}</p>
        </div>
        <button type="button" onClick={onDone}>
          {words.arrival.skip}
        </button>
      </div>
    </div>
  );
}
