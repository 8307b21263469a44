// The first screen: tracks as boarding passes on a departure board.
import type { VNode } from "preact";
import type { App } from "../app.ts";
import type { Level } from "../levels.ts";
import { text } from "../text.ts";
import { Shape } from "./map.tsx";
import { Action, Board, Flaps, KeyLegend, Toggle } from "./parts.tsx";

const MOST_CARTS = 12;
const { menu } = text;

function BoardingPass({ app, level, gate }: { app: App; level: Level; gate: string }): VNode {
  const outline = app.outlines.value[level.id];
  const { difficulty } = level;
  return (
    <label class="pass">
      <input type="radio" name="track" checked={app.chosen.value?.id === level.id} onChange={() => app.choose(level)} />
      <span class="stub">
        <small>{menu.gate}</small>
        {gate}
      </span>
      <span class="destination">
        <strong>{level.own ? (outline?.name ?? level.name) : level.name}</strong>
        <small>{outline && menu.facts(outline.laps, outline.lapMetres)}</small>
      </span>
      {difficulty !== null && (
        <span class="bars" role="img" aria-label={menu.difficulty(difficulty)}>
          {[1, 2, 3, 4, 5].map((bar) => (
            <i key={bar} class={bar <= difficulty ? "lit" : undefined} />
          ))}
        </span>
      )}
      {outline ? <Shape outline={outline} /> : <span class="shape" />}
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

function Choice<Value extends string>({ label, options, value, disabled, onChange }: ChoiceProps<Value>): VNode {
  return (
    <div class="row" role="radiogroup" aria-label={label}>
      <span class="caption">{label}</span>
      {(Object.keys(options) as Value[]).map((option) => (
        <label class="chip" key={option}>
          <input
            type="radio"
            name={label}
            checked={option === value}
            disabled={disabled}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </div>
  );
}

function Settings({ app }: { app: App }): VNode {
  const { mode, skill, carts, reverse, mirror } = app.choices.value;
  const alone = mode === "practice";
  const room = Math.min(MOST_CARTS, app.outlines.value[app.chosen.value?.id ?? ""]?.gridPlaces ?? MOST_CARTS);
  const { showRivals } = app.stage;
  return (
    <div class="settings">
      <Choice label={menu.mode} options={menu.modes} value={mode} onChange={(value) => app.change({ mode: value })} />
      <Choice
        label={menu.skill}
        options={menu.skills}
        value={skill}
        disabled={alone}
        onChange={(value) => app.change({ skill: value })}
      />
      <label class="row">
        <span class="caption">{menu.carts}</span>
        <input
          type="range"
          min={2}
          max={room}
          value={carts}
          disabled={alone}
          onInput={(event) => app.change({ carts: event.currentTarget.valueAsNumber })}
        />
        <b aria-hidden="true">{alone ? 1 : Math.min(carts, room)}</b>
      </label>
      <div class="row">
        <span class="caption">{menu.options}</span>
        <Toggle label={menu.reverse} checked={reverse} onChange={(value) => app.change({ reverse: value })} />
        <Toggle label={menu.mirror} checked={mirror} onChange={(value) => app.change({ mirror: value })} />
        <Toggle
          label={menu.showRivals}
          checked={showRivals.value}
          onChange={(value) => {
            showRivals.value = value;
          }}
        />
      </div>
    </div>
  );
}

function OpenPicture({ app }: { app: App }): VNode {
  const open = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // So that choosing the same file again, after repainting it, is a change too.
    input.value = "";
    if (files.length > 0) app.open(files);
  };
  return (
    <label class="open">
      <input
        type="file"
        multiple
        accept="image/*,.ini"
        aria-label={menu.open}
        onChange={(event) => open(event.currentTarget)}
      />
      <strong>{menu.open}</strong>
      <small>{menu.openHint}</small>
    </label>
  );
}

export function Menu({ app }: { app: App }): VNode {
  const shipped = app.levels.value.filter((level) => !level.own);
  return (
    <>
      <Board kind="menu" label={text.title}>
        <header>
          <h1>
            <Flaps>{text.title}</Flaps>
          </h1>
          <p>{text.tagline}</p>
        </header>
        <div class="passes" role="radiogroup" aria-label={menu.track}>
          {app.levels.value.map((level) => (
            <BoardingPass
              key={level.id}
              app={app}
              level={level}
              gate={level.own ? menu.ownGate : `A${shipped.indexOf(level) + 1}`}
            />
          ))}
        </div>
        <Settings app={app} />
        <div class="launch">
          <Action primary shortcut={text.keys.enter} onClick={() => app.race()}>
            {menu.race}
          </Action>
        </div>
        <OpenPicture app={app} />
      </Board>
      <div class="plate menu-keys">
        <KeyLegend />
      </div>
    </>
  );
}
