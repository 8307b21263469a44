// A rival's face, in a vest of their cart's colour.
import type { VNode } from "preact";
import type { Driver } from "../engine/exports.ts";
import { cssColour } from "./parts.tsx";

const HAIR = {
  crop: "M9 17c0-13 22-13 22 0-3-5-19-5-22 0",
  bob: "M7 29C2 1 38 1 33 29l-3-1V17c-7 0-13-2-16-5l-4 6v10Z",
  bun: "M9 18C8 7 16 6 16 6a4.2 4.2 0 1 1 8 0s8 1 7 12c-5-2-9-4-11-7-2 3-6 5-11 7",
  curls: "M9 21a4 4 0 0 1-1-8 5 5 0 0 1 6-6 6 6 0 0 1 12 0 5 5 0 0 1 6 6 4 4 0 0 1-1 8c-1-10-21-10-22 0",
  spikes: "m9 18-2-9 5 1 2-7 5 4 4-5 3 6 6-1-1 11c-4-6-18-6-22 0",
  cap: "M9 15c0-13 22-13 22 0h5v2H9Z",
};
const EXTRA = {
  none: "",
  glasses: "M11.5 18h7v5h-7zm10 0h7v5h-7zm-3 2h3",
  moustache: "M14 26q3-3 6-1 3-2 6 1",
  freckles: "M12 24h1m1.5 1h1m9 0h1m1.5-1h1",
  beard: "M10 24c2 11 18 11 20 0",
};
/** Brows, and then the mouth. */
const MOODS = {
  gentle: "m13 17 4-1m10 1-4-1M15 26q5 5 10 0",
  steady: "M13 16.5h4m6 0h4M16 27q4 2.5 8 0",
  blocker: "M12.5 17.5h5m5 0h5M16 28h8",
  charger: "m13 16 4 2m10-2-4 2M15 26h10q-5 6-10 0",
  ruthless: "m12.5 15.5 5 3m10-3-5 3M16 29q6 0 9-3",
};

type Looks = [skin: string, hair: string, style: keyof typeof HAIR, extra: keyof typeof EXTRA];

/** By the numbers of assets/drivers.ini. */
const LOOKS: Record<number, Looks> = {
  7: ["#f1c9a5", "#e3c078", "bob", "none"],
  12: ["#c68d5e", "#2b211c", "bun", "glasses"],
  23: ["#f6d3bc", "#d9452f", "curls", "freckles"],
  4: ["#8a5a3a", "#7a5cc9", "bob", "glasses"],
  88: ["#eec1a0", "#e8e8ec", "crop", "moustache"],
  9: ["#d9a36e", "#f2b632", "cap", "none"],
  31: ["#f0bfa0", "#b5532a", "spikes", "beard"],
  16: ["#6b4429", "#27408f", "cap", "moustache"],
  5: ["#e8c49a", "#7fc43a", "spikes", "none"],
  44: ["#7a4a2c", "#20160f", "curls", "none"],
  27: ["#dcae8a", "#5c2466", "bun", "freckles"],
  60: ["#b98a66", "#8c96ab", "crop", "glasses"],
};

export function Face({ driver }: { driver: Driver }): VNode | null {
  const looks = LOOKS[driver.number];
  if (!looks || !driver.temperament) return null;
  const [skin, hair, style, extra] = looks;
  return (
    <svg class="portrait" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M4 41c0-12 32-12 32 0" fill={cssColour(driver)} />
      <ellipse cx="20" cy="21" rx="11" ry="12" fill={skin} />
      <path d={HAIR[style]} fill={hair} />
      <path d="M15 20.5v.1m10-.1v.1" stroke-width="2.8" />
      <path d={MOODS[driver.temperament] + EXTRA[extra]} fill="none" />
    </svg>
  );
}
