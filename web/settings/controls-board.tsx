// The Controls board: what each key and button does, automatic throttle, rumble and the camera.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bound, type Control, canBind, restored, type Scheme, type Slot, slotOf, unbound } from "../input/bindings.ts";
import { ACTIONS, type Device, isPad, type Kind, kindOf } from "../input/devices.ts";
import { Cap } from "../input/hints.tsx";
import type { Input } from "../input/index.ts";
import { labelOf } from "../input/labels.ts";
import { BUTTON } from "../input/pads.ts";
import { bindings, isOn, lastUsed, rebind, type Switch, turn } from "../input/preferences.ts";
import { Action, Board, Choice, Flaps, Toggle } from "../kit/parts.tsx";
import { rebinding } from "../text/en/rebinding.ts";
import { late, text } from "../text/index.ts";
import "./controls-board.css";

const words = late?.rebinding ?? rebinding;

const SAMPLE_RUMBLE = { strength: 0.6, ms: 200 };

/** Changes the slot, and returns what to say about it. */
function assign(slot: Slot, control: Control): string {
  const before = slotOf(bindings.value, slot.scheme, control);
  rebind(bound(bindings.value, slot, control));
  const done = words.now(text.keys[slot.action], labelOf(control));
  if (!before || (before.scheme === slot.scheme && before.action === slot.action)) return done;
  const half = before.scheme === slot.scheme ? "" : ` (${words.kinds[before.scheme]})`;
  const left = bindings.value[before.scheme][before.action].map(labelOf).join(", ");
  return `${done} ${words.now(text.keys[before.action] + half, left)}`;
}

function Table(props: { scheme: Scheme; asking: Slot | null; onAsk(slot: Slot): void }): VNode {
  const { scheme, asking } = props;
  return (
    <ul class="bindings">
      {ACTIONS.map((action) => (
        <li key={action}>
          <span>{text.keys[action]}</span>
          {[0, 1].map((place) => {
            const control = bindings.value[scheme][action][place];
            const asked = asking?.action === action && asking.place === place;
            return (
              <button
                key={place}
                type="button"
                aria-label={`${text.keys[action]}: ${control ? labelOf(control) : words.add}`}
                aria-pressed={asked}
                onClick={() => props.onAsk({ scheme, action, place })}
              >
                {asked ? "…" : control ? <Cap control={control} /> : "+"}
              </button>
            );
          })}
        </li>
      ))}
    </ul>
  );
}

function Setting({ name, label, onTurnedOn }: { name: Switch; label: string; onTurnedOn?(): void }): VNode {
  const change = (on: boolean): void => {
    turn(name, on);
    if (on) onTurnedOn?.();
  };
  return <Toggle label={label} checked={isOn(name)} onChange={change} />;
}

function about(kind: Kind, input: Input): string {
  if (kind === "pad" && input.padsForbidden) return words.padsForbidden;
  if (kind === "pad" && input.pads.value.length === 0) return words.noPad;
  if (kind === "touch" && isOn("autoThrottle.touch")) return words.aboutHalves;
  return words.about[kind === "left" || kind === "right" ? "half" : kind];
}

export function ControlsBoard({ input, onClose }: { input: Input; onClose(): void }): VNode {
  const [kind, setKind] = useState(kindOf(lastUsed.peek()));
  const [asking, setAsking] = useState<Slot | null>(null);
  const [said, say] = useState("");
  const asker = useRef<Element | null>(null);
  const finish = (message = ""): void => {
    setAsking(null);
    say(message);
    if (asker.current instanceof HTMLElement) asker.current.focus();
    asker.current = null;
  };
  const removable = asking !== null && bindings.value[asking.scheme][asking.action].length > 1;
  const remove = (): void => {
    if (!asking || !removable) return;
    rebind(unbound(bindings.value, asking));
    finish();
  };
  useLayoutEffect(() => {
    if (!asking) return;
    return input.capture((control: Control, device: Device) => {
      const wrongDevice = isPad(device) !== (asking.scheme === "pad");
      if (control === "Escape" || control === BUTTON.start || (wrongDevice && control === BUTTON.right)) finish();
      else if (control === "Backspace" || (control === BUTTON.select && removable)) remove();
      else if (canBind(asking.scheme, control)) finish(assign(asking, control));
      else if (!wrongDevice) say(words.reserved(labelOf(control)));
    });
  }, [asking]);

  const ask = (slot: Slot): void => {
    asker.current = document.activeElement;
    say("");
    setAsking(slot);
  };
  const show = (chosen: Kind): void => {
    asker.current = null;
    finish();
    setKind(chosen);
  };
  const byPad = isPad(lastUsed.value);
  const prompt = asking && (asking.scheme === "pad" ? words.pressButton : words.pressKey)(text.keys[asking.action]);
  return (
    <Board kind="settings controls-board" label={text.controls.title}>
      <h2>
        <Flaps>{text.controls.title}</Flaps>
      </h2>
      <Choice label={words.device} options={words.kinds} value={kind} onChange={show} />
      {kind !== "touch" && <Table scheme={kind} asking={asking} onAsk={ask} />}
      {kind === "touch" && (
        <Choice
          label={words.layout}
          options={{ halves: words.halves, buttons: words.buttons }}
          value={isOn("autoThrottle.touch") ? "halves" : "buttons"}
          onChange={(layout) => turn("autoThrottle.touch", layout === "halves")}
        />
      )}
      <div class="chips">
        {kind !== "touch" && <Setting name={`autoThrottle.${kind}`} label={words.autoThrottle} />}
        {kind === "pad" && (
          <Setting
            name="rumble"
            label={words.rumble}
            onTurnedOn={() => input.rumble(0, SAMPLE_RUMBLE.strength, SAMPLE_RUMBLE.ms)}
          />
        )}
        <Setting name="headingUp" label={words.headingUp} />
      </div>
      <footer>
        <p role="status" class={prompt || said ? "said" : undefined}>
          {[said, prompt].filter(Boolean).join(" ") || about(kind, input)}
        </p>
        {asking ? (
          <div class="actions" key="asking">
            <Action disabled={!removable} shortcut={text.keys.backspace} onClick={remove}>
              {words.remove}
            </Action>
            <Action shortcut={byPad ? text.keys.enter : text.keys.escape} onClick={() => finish()}>
              {words.cancel}
            </Action>
          </div>
        ) : (
          <div class="actions">
            {kind !== "touch" && (
              <Action
                onClick={() => {
                  rebind(restored(bindings.value, kind));
                  say(words.restored);
                }}
              >
                {words.defaults}
              </Action>
            )}
            <Action primary shortcut={text.keys.escape} onClick={onClose}>
              {text.close}
            </Action>
          </div>
        )}
      </footer>
    </Board>
  );
}
