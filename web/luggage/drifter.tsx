// The suitcase that drifts down the title screen now and then. It lies beneath the rest of the page, so it cannot cover
// a control or take its clicks, and it looks for the lane in which it will be seen the most.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../text/index.ts";
import { Parachutist } from "./art.tsx";
import { LOOKS } from "./rules.ts";

const FIRST_WAIT_MS = 4000;
const WAIT_MS = { least: 10_000, most: 25_000 };
const LANES = 12;
const ROWS = 14;

interface Flight {
  /** As shares of the window. `y` is where it hangs if motion is reduced. */
  x: number;
  y: number;
  look: number;
}

/** A point is free if nothing lies there but what the suitcase is inside. */
function planFlight(anchor: Element): Flight {
  const isFree = (x: number, y: number): boolean =>
    document.elementFromPoint(x * innerWidth, y * innerHeight)?.contains(anchor) ?? false;
  const rows = Array.from({ length: ROWS }, (_, row) => (row + 0.5) / ROWS);
  const lanes = Array.from({ length: LANES }, (_, lane) => {
    const x = 0.12 + (0.76 * lane) / (LANES - 1);
    const free = rows.filter((y) => isFree(x - 0.05, y) && isFree(x + 0.05, y));
    return { x, free, merit: free.length + Math.random() };
  });
  const { x, free } = lanes.reduce((best, lane) => (lane.merit > best.merit ? lane : best));
  return { x, y: free[Math.floor(free.length / 4)] ?? 0.1, look: Math.floor(Math.random() * LOOKS) };
}

export function Drifter({ onClick }: { onClick(): void }): VNode {
  const sky = useRef<HTMLDivElement>(null);
  const flown = useRef(false);
  const [flight, setFlight] = useState<Flight | null>(null);
  useLayoutEffect(() => {
    if (flight) return;
    const wait = flown.current ? WAIT_MS.least + Math.random() * (WAIT_MS.most - WAIT_MS.least) : FIRST_WAIT_MS;
    flown.current = true;
    const timer = setTimeout(() => sky.current && setFlight(planFlight(sky.current)), wait);
    return () => clearTimeout(timer);
  }, [flight]);

  return (
    <div ref={sky} class="luggage-sky">
      {flight && (
        <button
          type="button"
          aria-label={text.luggage.invite}
          style={{ "--x": flight.x, "--y": flight.y }}
          onClick={onClick}
          onAnimationEnd={() => setFlight(null)}
        >
          <svg viewBox="-62 -138 124 168" aria-hidden="true">
            <Parachutist look={flight.look} />
          </svg>
        </button>
      )}
    </div>
  );
}
