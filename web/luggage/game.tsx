// The luggage game as a modal dialog: its clock, its input and its boards.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Cap, Shortcut } from "../input/hints.tsx";
import { type Input, isPad } from "../input/index.ts";
import { BUTTON } from "../input/pads.ts";
import { lastUsed } from "../input/preferences.ts";
import { Flaps } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import { Backdrop } from "./backdrop.tsx";
import { fieldFor, type Game, type GameEvent, LIVES, multiplier, newGame, resize, step, tap } from "./rules.ts";
import { EFFECT_SECONDS, type Effect, Scene } from "./scene.tsx";
import { Crosshair, moved, type Sight } from "./sight.tsx";

export type LuggageSound = "pop" | "miss" | "bonus";

export interface LuggageGameProps {
  best: number;
  /** With it, keys and pads can play too. */
  input?: Input;
  /** The score of a game that has ended or was closed half way, and any that passes the best on the way. */
  onScore(score: number): void;
  onSound?(sound: LuggageSound): void;
  onClose(): void;
}

type Phase = "ready" | "playing" | "paused" | "over";

const SOUNDS: Record<GameEvent["kind"], LuggageSound> = { catch: "pop", cut: "pop", miss: "miss", bonus: "bonus" };
/** After a longer frame the game slows down, rather than drop cases that nobody saw. */
const MAX_STEP_SECONDS = 0.1;
const GAMES_PER_HINT = 2;

/** Over this visit, however often the dialog is closed. */
const history = { games: 0, foundBonus: false };

function hint(): string | undefined {
  if (history.foundBonus) return undefined;
  return text.luggage.hints[Math.min(Math.floor(history.games / GAMES_PER_HINT), text.luggage.hints.length) - 1];
}

function freshGame(): Game {
  return newGame(Math.random() * 2 ** 32, fieldFor(innerWidth, innerHeight));
}

function Figure({ name, id, children }: { name: string; id?: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt class="caption">{name}</dt>
      <dd data-testid={id}>{children}</dd>
    </div>
  );
}

function Lives({ left }: { left: number }): VNode {
  return (
    <svg class="luggage-lives" viewBox={`0 0 ${30 * LIVES - 6} 22`} role="img" aria-label={text.luggage.lives(left)}>
      {Array.from({ length: LIVES }, (_, i) => (
        <g key={i} transform={`translate(${30 * i} 0)`} style={{ color: i < left ? "var(--green)" : "var(--line)" }}>
          <path d="M8 6V2h8v4" fill="none" stroke="currentcolor" stroke-width="2" stroke-linejoin="round" />
          <rect y="5" width="24" height="16" rx="3" fill="currentcolor" />
          <path d="M5.5 5v16M18.5 5v16" stroke="var(--ink)" stroke-width="1.5" />
        </g>
      ))}
    </svg>
  );
}

function Aiming(): VNode {
  const byPad = isPad(lastUsed.value);
  return (
    <ul class="legend">
      <li>
        {(byPad ? ["a0-", "a0+"] : ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]).map((control) => (
          <Cap key={control} control={control} />
        ))}{" "}
        {text.controls.aim}
      </li>
      <li>
        <Cap control={byPad ? BUTTON.bottom : "Space"} /> {text.controls.grab}
      </li>
    </ul>
  );
}

interface BoardProps {
  title: string;
  action: string;
  onAction(): void;
  children?: ComponentChildren;
}

function Board({ title, action, onAction, children }: BoardProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // A microtask later, the dialog is open.
  useLayoutEffect(() => queueMicrotask(() => button.current?.focus()), []);
  return (
    <section class="board">
      <h2>
        <Flaps>{title}</Flaps>
      </h2>
      {children}
      <button ref={button} type="button" class="primary" onClick={onAction}>
        {action}
      </button>
    </section>
  );
}

export function LuggageGame(props: LuggageGameProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [phase, setPhase] = useState<Phase>("ready");
  const [, redraw] = useState({});
  // What the clock and the listeners change between renders.
  const live = useMemo(
    () => ({
      game: freshGame(),
      effects: [] as Effect[],
      effectCount: 0,
      toBeat: 0,
      sight: null as Sight | null,
      props,
    }),
    [],
  );
  live.props = props;

  const show = (events: GameEvent[]): void => {
    const { game } = live;
    const lasting = live.effects.filter((effect) => game.time - effect.at < EFFECT_SECONDS);
    const added = events.map((event) => ({ ...event, id: live.effectCount++, at: game.time }));
    if (added.length > 0 || lasting.length < live.effects.length) live.effects = [...lasting, ...added];
    for (const { kind } of events) {
      history.foundBonus ||= kind === "bonus";
      live.props.onSound?.(SOUNDS[kind]);
    }
    redraw({});
  };

  const start = (): void => {
    Object.assign(live, { game: freshGame(), effects: [], toBeat: props.best, sight: null });
    setPhase("playing");
  };

  useLayoutEffect(() => {
    dialog.current?.showModal();
    const listening = new AbortController();
    const { signal } = listening;
    const pause = (): void => setPhase((now) => (now === "playing" ? "paused" : now));
    const fit = (): void => {
      resize(live.game, fieldFor(innerWidth, innerHeight));
      redraw({});
    };
    // The menu behind must not hear these keys: Enter would start a race.
    const keyDown = (event: KeyboardEvent): void => {
      event.stopPropagation();
      if (event.key !== "Escape") return;
      event.preventDefault();
      dialog.current?.close();
    };
    addEventListener("keydown", keyDown, { signal, capture: true });
    addEventListener("blur", pause, { signal });
    addEventListener("resize", fit, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
    return () => {
      listening.abort();
      if (live.game.lives > 0 && live.game.score > 0) live.props.onScore(live.game.score);
    };
  }, []);

  useLayoutEffect(() => {
    if (phase !== "playing") return;
    let last: number | undefined;
    let running = true;
    const { input } = live.props;
    const release = input?.capture((control) => {
      if (control === "Escape" || control === BUTTON.right) dialog.current?.close();
      else if (control === BUTTON.start) setPhase("paused");
      else if (live.sight && ["Space", "Enter", BUTTON.bottom].includes(control)) show(tap(live.game, live.sight));
    });
    const frame = (now: number): void => {
      if (!running) return;
      const seconds = Math.min((now - (last ?? now)) / 1000, MAX_STEP_SECONDS);
      if (input) live.sight = moved(live.sight, input.pointing(), live.game.field, seconds);
      show(step(live.game, seconds));
      last = now;
      if (live.game.lives > 0) {
        if (live.game.score > live.props.best) live.props.onScore(live.game.score);
        requestAnimationFrame(frame);
        return;
      }
      history.games++;
      live.props.onScore(live.game.score);
      setPhase("over");
    };
    requestAnimationFrame(frame);
    return () => {
      running = false;
      release?.();
    };
  }, [phase]);

  const { game } = live;
  const press = (event: PointerEvent): void => {
    if (phase !== "playing" || event.button !== 0) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * game.field.width;
    const y = ((event.clientY - box.top) / box.height) * game.field.height;
    show(tap(game, { x, y }));
  };
  const backdrop = useMemo(() => <Backdrop field={game.field} />, [game.field]);
  const lives = useMemo(() => <Lives left={game.lives} />, [game.lives]);
  const best = text.luggage.number(Math.max(props.best, game.score));

  return (
    <dialog
      ref={dialog}
      class={`luggage-game luggage-${phase}`}
      aria-label={text.luggage.title}
      onClose={props.onClose}
    >
      <div class="luggage-field" onPointerDown={press}>
        {backdrop}
        <Scene game={game} effects={live.effects} />
        {live.sight && <Crosshair at={live.sight} field={game.field} />}
      </div>
      <header>
        <dl class="plate">
          <Figure name={text.luggage.score} id="luggage-score">
            {text.luggage.number(game.score)}
            {multiplier(game) > 1 && <small>{text.luggage.streak(multiplier(game))}</small>}
          </Figure>
          <Figure name={text.luggage.best} id="luggage-best">
            {best}
          </Figure>
          <Figure name={text.luggage.livesCaption}>{lives}</Figure>
        </dl>
        <button type="button" class="luggage-close" onClick={() => dialog.current?.close()}>
          {text.luggage.close} <Shortcut caption={text.keys.escape} />
        </button>
      </header>
      {phase === "ready" && (
        <Board title={text.luggage.title} action={text.luggage.start} onAction={start}>
          <p>{text.luggage.rules}</p>
          {props.input && <Aiming />}
        </Board>
      )}
      {phase === "paused" && (
        <Board title={text.luggage.paused} action={text.luggage.resume} onAction={() => setPhase("playing")} />
      )}
      {phase === "over" && (
        <Board title={text.luggage.over} action={text.luggage.again} onAction={start}>
          <dl>
            <Figure name={text.luggage.score}>{text.luggage.number(game.score)}</Figure>
            <Figure name={text.luggage.caught}>{game.caught}</Figure>
            <Figure name={text.luggage.best}>{best}</Figure>
          </dl>
          {game.score > live.toBeat && <strong role="status">{text.luggage.newBest}</strong>}
          {hint() && <p class="luggage-hint">{hint()}</p>}
        </Board>
      )}
    </dialog>
  );
}
