// A lesson or a warning from the engine's coach, with the keys that it is about.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Prompt as Kind } from "../engine/exports.ts";
import { type Action, type Device, kindOf } from "../input/devices.ts";
import { ActionCap } from "../input/hints.tsx";
import { isOn, lastUsed } from "../input/preferences.ts";
import { text } from "../text/index.ts";
import { type Own, useRace } from "./race-hooks.ts";

/** One that is no longer due stays this long, so that it can be read. */
const LINGER_FRAMES = 45;
const KEYS: Partial<Record<Kind, Action[]>> = {
  accelerate: ["up"],
  steer: ["left", "right"],
  brake: ["down"],
  throw: ["boost"],
  jumpNeedsBoost: ["boost"],
};

export function Prompt({ loop, person, suffix, device = lastUsed.value }: Own & { device?: Device }): VNode | null {
  const last = useRef<{ kind: Kind; frame: number }>({ kind: "none", frame: 0 });
  const kind = useRace(loop, ({ people, frame }) => {
    const due = people[person]?.prompt ?? "none";
    if (due !== "none" || frame < last.current.frame || frame > last.current.frame + LINGER_FRAMES)
      last.current = { kind: due, frame };
    return last.current.kind;
  });
  if (!kind || kind === "none") return null;
  if (kind === "accelerate" && isOn(`autoThrottle.${kindOf(device)}`)) return null;
  return (
    <p key={kind} class={`plate prompt ${kind}`} role="status" data-testid={`prompt${suffix}`}>
      {text.prompts[kind]}
      {KEYS[kind]?.map((action) => (
        <ActionCap key={action} action={action} device={device} />
      ))}
    </p>
  );
}
