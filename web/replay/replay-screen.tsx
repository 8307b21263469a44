// The replay viewer: the order and times above, and the deck of controls below.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PlaybackInfo, PlaybackState } from "../engine/exports.ts";
import { Key } from "../engine/exports.ts";
import { Shortcut, shortcutFor } from "../input/hints.tsx";
import { Minimap } from "../kit/map.tsx";
import { Action, Choice, driverName, Livery } from "../kit/parts.tsx";
import { GhostTags } from "../play/ghost-parts.tsx";
import { text } from "../text/index.ts";
import type { ReplayNeeds } from "./needs.ts";

const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8];
const JUMP_FRAMES = 300;
const KEY_CAPS = { reset: text.keys.resetKey, up: "↑", boost: text.keys.boost, left: "←", down: "↓", right: "→" };
const { viewer: words } = text.replay;

interface Props {
  needs: ReplayNeeds;
  playback: PlaybackInfo;
  state: PlaybackState;
}

function shortcuts({ loop, replays }: ReplayNeeds, state: PlaybackState): Record<string, () => void> {
  const { frame, order, paused } = state;
  const faster = (steps: number): void => loop.direct({ speed: SPEEDS[SPEEDS.indexOf(state.speed) + steps] });
  return {
    Space: () => loop.direct({ paused: !paused }),
    KeyP: () => loop.direct({ paused: !paused }),
    ArrowLeft: () => loop.direct({ frame: frame - JUMP_FRAMES }),
    ArrowRight: () => loop.direct({ frame: frame + JUMP_FRAMES }),
    Comma: () => loop.direct({ frame: frame - 1, paused: true }),
    Period: () => loop.direct({ frame: frame + 1, paused: true }),
    ArrowUp: () => faster(1),
    ArrowDown: () => faster(-1),
    Backspace: () => loop.direct({ frame: 0 }),
    KeyC: () => loop.direct({ followed: order[(order.indexOf(state.followed) + 1) % order.length] }),
    Enter: () => replays.takeOver(),
    Escape: () => replays.stopWatching(),
  };
}

function useShortcuts(needs: ReplayNeeds): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const state = needs.loop.playbackState.value;
      const act = state && shortcuts(needs, state)[event.code];
      const pressesButton = event.target instanceof HTMLButtonElement && ["Space", "Enter"].includes(event.code);
      if (!act || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat || /Left|Right|Comma|Period/.test(event.code)) act();
    };
    // A button keeps Space and Enter only if it was reached by the keyboard.
    const click = ({ detail, target }: MouseEvent): void => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    };
    const shown = new AbortController();
    addEventListener("keydown", press, shown);
    addEventListener("click", click, shown);
    return () => shown.abort();
  }, [needs]);
}

function Order({ needs, playback, state }: Props): VNode {
  return (
    <div class="order" role="radiogroup" aria-label={words.follow}>
      {state.order.map((cart, place) => {
        const driver = playback.drivers[cart];
        const times = state.carts[cart];
        return (
          driver && (
            <label key={cart} class={times?.out ? "chip out" : "chip"}>
              <input
                type="radio"
                name={words.follow}
                aria-label={driverName(driver)}
                checked={cart === state.followed}
                onChange={() => needs.loop.direct({ followed: cart })}
              />
              <span class="rank">{place + 1}</span>
              <Livery driver={driver} />
              <bdi class="name">{driverName(driver)}</bdi>
              <span class="total">{times?.total}</span>
            </label>
          )
        );
      })}
    </div>
  );
}

function HeldKeys({ keys }: { keys: number }): VNode {
  return (
    <ul class="plate held-keys" aria-label={words.keys}>
      {(Object.keys(KEY_CAPS) as (keyof typeof Key)[]).map((key) => (
        <li key={key} class={keys & Key[key] ? "held" : undefined} aria-label={text.keys[key]}>
          {KEY_CAPS[key]}
        </li>
      ))}
    </ul>
  );
}

function Deck({ needs, playback, state }: Props): VNode {
  const { loop, replays } = needs;
  const replay = replays.shown?.replay ?? null;
  return (
    <div class="plate deck">
      <div class="row">
        <button
          type="button"
          class={state.paused ? "primary play-button" : "pause-button"}
          aria-label={state.paused ? words.play : words.pause}
          onClick={() => loop.direct({ paused: !state.paused })}
        />
        <output data-testid="replay-time">{state.time}</output>
        <input
          type="range"
          aria-label={words.position}
          aria-valuetext={state.time}
          max={state.frames}
          value={state.frame}
          onInput={(event) => loop.direct({ frame: event.currentTarget.valueAsNumber })}
        />
        <output class="length">{state.length}</output>
      </div>
      <div class="controls">
        <Choice
          label={words.speed}
          options={Object.fromEntries(SPEEDS.map((speed) => [`x${speed}`, words.times(speed)]))}
          value={`x${state.speed}`}
          onChange={(speed) => loop.direct({ speed: Number(speed.slice(1)) })}
        />
        <div class="actions">
          {playback.verified && (
            <Action shortcut={text.keys.enter} disabled={!state.canTakeOver} onClick={() => replays.takeOver()}>
              {words.takeOver}
            </Action>
          )}
          {replay?.carts === 1 && <Action onClick={() => replays.raceShown()}>{words.race}</Action>}
          <Action onClick={() => replays.download(replay)}>{words.save}</Action>
          <Action shortcut={text.keys.escape} onClick={() => replays.stopWatching()}>
            {text.close}
          </Action>
        </div>
      </div>
      <ul class="legend">
        {words.legend
          .filter(([keys]) => keys.split(" ").every((key) => shortcutFor(key)))
          .map(([keys, meaning]) => (
            <li key={keys}>
              {keys.split(" ").map((key) => (
                <Shortcut key={key} caption={key} />
              ))}{" "}
              {meaning}
            </li>
          ))}
      </ul>
    </div>
  );
}

export function ReplayScreen(props: Props): VNode | null {
  const { needs, playback, state } = props;
  useShortcuts(needs);
  const shown = needs.replays.shown;
  const cart = state.carts[state.followed];
  if (!shown) return null;
  const { replay, course } = shown;
  return (
    <>
      <GhostTags
        loop={needs.loop}
        ghosts={playback.drivers.map((driver) => ({ ...driver, name: driverName(driver) }))}
      />
      <section class="hud viewer" aria-label={words.title}>
        <div class="corner left">
          <div class="plate billing">
            <span class="caption">
              {words.title} · {text.menu.ruleSets[replay.rules]}
            </span>
            <bdi class="name">{course.outline.name}</bdi>
            <span>
              {text.results.lap(cart?.lap ?? 1)}
              {replay.laps > 0 && `/${replay.laps}`} · {text.hud.best} {cart?.bestLap || text.hud.noTime}
            </span>
            <strong class={playback.verified ? "verified" : "doubtful"}>
              {playback.verified ? text.replay.verified : text.replay.unverified}
            </strong>
            {!playback.verified && <small>{playback.message}</small>}
            {replay.unfair.length > 0 && <strong class="doubtful">{text.replay.changedTerms}</strong>}
            {replay.unfair.map((reason) => (
              <small key={reason}>{reason}</small>
            ))}
            {!replay.items && course.outline.hasItems && <small>{text.cups.noItems}</small>}
          </div>
          <Order {...props} />
        </div>
        <div class="corner right">
          <Minimap
            outline={course.outline}
            carts={() => state.carts}
            traffic={() => state.traffic}
            drivers={playback.drivers}
            own={[state.followed]}
          />
          <HeldKeys keys={state.keys} />
        </div>
        <Deck {...props} />
      </section>
    </>
  );
}
