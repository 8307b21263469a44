// The editor's own buttons and fields.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../geometry.ts";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps {
  icon?: IconName;
  label: string;
  shortcut?: string;
  /** "bare" never shows its label, and "wide" shows it where there is room. */
  kind?: string;
  disabled?: boolean;
  onClick(): void;
}

export function Button({ icon, label, shortcut, kind, disabled, onClick }: ButtonProps): VNode {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class={kind} aria-label={label} title={title} disabled={disabled} onClick={onClick}>
      {icon && <Icon name={icon} />}
      <span class="words">{label}</span>
    </button>
  );
}

/** One of a group's radio buttons, which looks like whatever is put in it. */
export function Option(props: {
  group: string;
  label: string;
  shortcut?: string;
  checked: boolean;
  children?: ComponentChildren;
  onChoose(): void;
}): VNode {
  const { group, label, shortcut, checked, children, onChoose } = props;
  return (
    <label class="chip" title={shortcut ? `${label} (${shortcut})` : label}>
      <input type="radio" name={`editor-${group}`} aria-label={label} checked={checked} onChange={onChoose} />
      {children}
      <span class="words">{label}</span>
    </label>
  );
}

export function Options<Value extends string>(props: {
  label: string;
  kind?: string;
  options: Record<Value, string>;
  value: Value;
  picture?(option: Value): ComponentChildren;
  onChange(value: Value): void;
}): VNode {
  const { label, kind, options, value, picture, onChange } = props;
  return (
    <div class={`editor-options ${kind ?? ""}`} role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <Option
          key={option}
          group={label}
          label={options[option]}
          checked={option === value}
          onChoose={() => onChange(option)}
        >
          {picture?.(option)}
        </Option>
      ))}
    </div>
  );
}

interface AmountProps {
  label: string;
  unit?: string;
  value: number;
  least: number;
  most: number;
  step: number;
  /** With a slider, which ends here. The field still takes up to `most`. */
  slidesTo?: number;
  onChange(value: number): void;
}

/** A number that is typed, and brought within its limits when the typing ends. */
export function Amount({ label, unit, value, least, most, step, slidesTo, onChange }: AmountProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const shown = String(Number(value.toFixed(3)));
  // Not as a property, which any drawing of the panel would put back while a number is half typed.
  useLayoutEffect(() => {
    if (field.current) field.current.value = shown;
  }, [shown]);
  const accept = (input: HTMLInputElement): void => {
    const typed = input.valueAsNumber;
    input.value = shown;
    if (Number.isFinite(typed)) onChange(clamp(typed, least, most));
  };
  return (
    <div class="editor-amount">
      <span class="caption">{label}</span>
      {slidesTo !== undefined && (
        <input
          type="range"
          aria-label={label}
          min={least}
          max={slidesTo}
          step={step}
          value={value}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
      <span class="typed">
        <input
          ref={field}
          type="number"
          aria-label={label}
          min={least}
          max={most}
          step={step}
          onChange={(event) => accept(event.currentTarget)}
        />
        {unit}
      </span>
    </div>
  );
}
