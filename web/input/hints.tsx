// What to press, on the device that is in use.
import type { VNode } from "preact";
import { text } from "../text/index.ts";
import type { Control } from "./bindings.ts";
import { type Action, type Device, isPad, kindOf } from "./devices.ts";
import { labelOf } from "./labels.ts";
import { BUTTON } from "./pads.ts";
import { bindings, isOn, lastUsed } from "./preferences.ts";
import { padShortcuts } from "./shortcuts.ts";

const { keys, controls: words } = text;

/** The keys whose captions a pad or another layout changes. */
const CODES: Record<string, Control> = {
  [keys.escape]: "Escape",
  [keys.enter]: "Enter",
  [keys.backspace]: "Backspace",
  [keys.space]: "Space",
  "←": "ArrowLeft",
  "→": "ArrowRight",
  "↑": "ArrowUp",
  "↓": "ArrowDown",
  ",": "Comma",
  ".": "Period",
};

export function Cap({ control }: { control: Control }): VNode {
  return <kbd class={/^b[0-3]$/.test(control) ? "face" : undefined}>{labelOf(control)}</kbd>;
}

/** The key that is printed `caption` on a QWERTY board, or the pad's button for it if there is one. */
export function shortcutFor(caption: string): Control | undefined {
  const code = CODES[caption] ?? (/^[A-Z]$/.test(caption) ? `Key${caption}` : caption);
  return isPad(lastUsed.value) ? padShortcuts.value[code] : code;
}

export function Shortcut({ caption }: { caption: string }): VNode | null {
  const control = shortcutFor(caption);
  return control ? <Cap control={control} /> : null;
}

/** What drives that way, on that device or on the one last used. */
export function ActionCap({ action, device = lastUsed.value }: { action: Action; device?: Device }): VNode | null {
  const kind = kindOf(device);
  const control = kind !== "touch" && bindings.value[kind][action][0];
  return control ? <Cap control={control} /> : null;
}

function KeysToDrive({ device }: { device: "keyboard" | "left" | "right" }): VNode {
  const { up, left, down, right } = bindings.value[device];
  const [first = [], second = []] = [0, 1].map((place) => [up, left, down, right].flatMap((each) => each[place] ?? []));
  return (
    <li>
      {first.map((control) => (
        <Cap key={control} control={control} />
      ))}{" "}
      {second.length === first.length && (
        <>
          {keys.or} <kbd>
            {second.map(labelOf).join(second.every((each) => labelOf(each).length === 1) ? "" : " ")}
          </kbd>{" "}
        </>
      )}
      {keys.drive}
    </li>
  );
}

export function KeyLegend({ inRoom }: { inRoom?: boolean }): VNode | null {
  const device = lastUsed.value;
  if (device === "touch") return null;
  const item = (action: Action): VNode => (
    <li>
      <ActionCap action={action} device={device} /> {keys[action]}
    </li>
  );
  return (
    <ul class="legend">
      {isPad(device) ? (
        <>
          <li>
            <ActionCap action="left" device={device} />
            <ActionCap action="right" device={device} /> {words.steer}
          </li>
          {!isOn("autoThrottle.pad") && item("up")}
          {item("down")}
        </>
      ) : (
        <KeysToDrive device={device} />
      )}
      {item("boost")}
      {item("reset")}
      <li class="to-pause">
        <Cap control={isPad(device) ? BUTTON.start : "Escape"} /> {keys.pause}
      </li>
      {!isPad(device) && !inRoom && (
        <li>
          <Cap control="Backspace" /> {keys.restart}
        </li>
      )}
    </ul>
  );
}
