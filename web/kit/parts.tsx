// Small pieces that several screens share.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CartCard, Driver, Field, RuleSet } from "../engine/exports.ts";
import { Shortcut } from "../input/hints.tsx";
import type { Work } from "../platform/work.ts";
import { text } from "../text/index.ts";

export { KeyLegend } from "../input/hints.tsx";

export function cssColour(driver: Pick<Driver, "colour">): string {
  return `#${driver.colour.toString(16).padStart(6, "0")}`;
}

export function driverName(driver: Driver): string {
  return driver.name || (driver.player > 0 ? text.party.player(driver.player) : text.hud.you);
}

/** The headline for carts that ended in that order: the player's place, or with several people who won. */
export function outcome({ drivers, people, player }: Field, order: number[]): string {
  const winner = people.length > 1 && drivers[order[0] ?? 0];
  return winner ? text.party.wins(driverName(winner)) : text.hud.finished(order.indexOf(player) + 1);
}

/** A cart's number on its colour and pattern. */
export function Livery({ driver }: { driver: Driver }): VNode {
  const [red = 0, green = 0, blue = 0] = [16, 8, 0].map((shift) => (driver.colour >> shift) & 0xff);
  // As on the cart itself.
  const shade = Math.min(red, green, blue) > 200 ? "pale" : 2 * red + 7 * green + blue < 1000 ? "dark" : "";
  return (
    <span class={`livery ${driver.pattern} ${shade}`} style={{ backgroundColor: cssColour(driver) }}>
      {driver.number}
    </span>
  );
}

export function Ratings({ card, rules }: { card: CartCard | undefined; rules: RuleSet }): VNode {
  const withBags = rules === "rush" ? (["rack", "reach", "burst", "hold"] as const) : [];
  return (
    <div class="ratings">
      {(["speed", "pull", "grip", "weight", ...withBags] as const).map((rating) => (
        <label key={rating}>
          <span class="caption">{text.garage.ratings[rating]}</span>
          <progress value={card?.ratings[rating] ?? 0} />
        </label>
      ))}
    </div>
  );
}

/** Text on the tiles of a split-flap board. */
export function Flaps({ children }: { children: string }): VNode {
  return (
    <span class="flaps" role="img" aria-label={children}>
      {[...children].map((letter, i) => (
        <span key={i} style={{ "--turn": i }}>
          {letter}
        </span>
      ))}
    </span>
  );
}

export function WorkBar({ work }: { work: Work }): VNode {
  return (
    <label class="work">
      {work.stage || text.loading}
      <progress value={work.done} />
    </label>
  );
}

export function Toggle(props: {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}): VNode {
  return (
    <label class="chip">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): VNode {
  return (
    <div class="row" role="radiogroup" aria-label={label}>
      <span class="caption">{label}</span>
      {(Object.keys(options) as Value[]).map((option) => (
        <label class="chip" key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </div>
  );
}

export function FileButton(props: {
  label: string;
  hint?: string;
  accept: string;
  /** It opens the camera, and is shown only on a touch screen. */
  camera?: boolean;
  onFiles(files: File[]): void;
}): VNode {
  const open = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // So that choosing the same file again, after editing it, is a change too.
    input.value = "";
    if (files.length > 0) props.onFiles(files);
  };
  return (
    <label class={props.camera ? "open camera" : "open"}>
      <input
        type="file"
        multiple={!props.camera}
        capture={props.camera ? "environment" : undefined}
        // iOS greys out the files of an ending that it does not know.
        accept={navigator.maxTouchPoints > 0 && props.accept.includes(".") ? undefined : props.accept}
        aria-label={props.label}
        onChange={(event) => open(event.currentTarget)}
      />
      <strong>{props.label}</strong>
      {props.hint && <small>{props.hint}</small>}
    </label>
  );
}

interface ActionProps {
  children: ComponentChildren;
  shortcut?: string;
  primary?: boolean;
  disabled?: boolean;
  /** It does nothing yet, but can have the focus. */
  waiting?: boolean;
  onClick(): void;
}

export function Action({ children, shortcut, primary, disabled, waiting, onClick }: ActionProps): VNode {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      disabled={disabled}
      aria-disabled={waiting}
      onClick={() => waiting || onClick()}
    >
      {children}
      {shortcut && (
        <span aria-hidden="true">
          <Shortcut caption={shortcut} />
        </span>
      )}
    </button>
  );
}

/** Up and down move between a board's buttons. A key that is still held from driving does not. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.code];
  if (!step || event.repeat || !(event.target instanceof HTMLButtonElement)) return;
  const buttons = [...(event.target.parentElement?.querySelectorAll("button") ?? [])];
  buttons[buttons.indexOf(event.target) + step]?.focus();
}

/** A board over the track. Its primary button takes the focus. */
export function Board(props: { kind: string; label: string; children: ComponentChildren }): VNode {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (board.current?.contains(document.activeElement)) return;
    (board.current?.querySelector<HTMLElement>(".primary") ?? board.current)?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      ref={board}
      class={`board ${props.kind}`}
      role="dialog"
      aria-label={props.label}
      tabIndex={-1}
      onKeyDown={moveFocus}
    >
      {props.children}
    </div>
  );
}
