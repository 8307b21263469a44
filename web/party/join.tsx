// The joining board: a boarding pass for each of four people, taken by pressing a key or a pad's button.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app/app.ts";
import { ActionCap, Cap } from "../input/hints.tsx";
import { isPad } from "../input/index.ts";
import { BUTTON } from "../input/pads.ts";
import { Action, Board, Choice, cssColour, Flaps, Livery, Ratings } from "../kit/parts.tsx";
import { cupName, cupRound } from "../levels/cup-names.ts";
import { NO_CUP } from "../levels/level-list.ts";
import { entry, text } from "../text/index.ts";
import { DeviceLegend, deviceName } from "./parts.tsx";
import { type Member, MOST_PEOPLE } from "./party.ts";

const HALVES = ["left", "right"] as const;

function Pass({ app, person, member }: { app: App; person: number; member: Member }): VNode {
  const { party: words, garage } = text;
  const { device, cart } = member;
  const look = app.engine.playerLook(person);
  const card = app.carts.find(({ name }) => name === cart);
  const name = words.player(person + 1);
  const unplugged = isPad(device) && !app.input.pads.value.includes(device);
  const turn = (step: number, label: string): VNode => (
    <button
      type="button"
      class={step < 0 ? "back" : undefined}
      aria-label={`${name}: ${label}`}
      onClick={() => app.party.changeCart(person, step)}
    />
  );
  return (
    <li class="seat taken" aria-label={name} style={{ "--own": cssColour(look) }}>
      <header aria-live="polite">
        <Livery driver={look} />
        <h3>{name}</h3>
        <small class={unplugged ? "unplugged" : undefined}>
          {deviceName(device)}
          {unplugged && ` · ${words.unplugged}`}
        </small>
      </header>
      <div class="cart-choice">
        {turn(-1, words.previousCart)}
        <strong role="status">{entry(garage.carts, cart)?.name ?? cart}</strong>
        {turn(1, words.nextCart)}
      </div>
      <Ratings card={card} />
      <DeviceLegend device={device} />
      <button type="button" onClick={() => app.party.leave(person)}>
        {words.leave}
        <span aria-hidden="true">
          {isPad(device) ? <Cap control={BUTTON.right} /> : <ActionCap action="down" device={device} />}
        </span>
      </button>
    </li>
  );
}

/** The first free one says how to take it. */
function FreeSeat({ app, person }: { app: App; person: number }): VNode {
  const members = app.party.members.value;
  const free = HALVES.filter((half) => !members.some(({ device }) => device === half));
  return (
    <li class={person === members.length ? "seat next" : "seat"}>
      <b aria-hidden="true">{person + 1}</b>
      <h3>{person === members.length ? text.party.join : text.party.free}</h3>
      {person === members.length && (
        <>
          {free.map((half) => (
            <button key={half} type="button" onClick={() => app.party.press(half, "join")}>
              {deviceName(half)}
              <ActionCap action="up" device={half} />
            </button>
          ))}
          <p>
            {text.party.anyPad}
            <Cap control={BUTTON.bottom} />
          </p>
        </>
      )}
    </li>
  );
}

function destination(app: App): string {
  const cup = app.levelList.shown.value;
  const underWay = app.cups.saved(cup, app.choices.value);
  if (app.choices.value.mode !== "cup" || cup === NO_CUP) return app.chosen.value?.name ?? "";
  if (!underWay) return cupName(cup);
  return cupRound(cup, underWay.places.length + 1, app.cups.rounds(underWay));
}

export function JoinBoard({ app }: { app: App }): VNode {
  const { party: words, menu, keys } = text;
  const members = app.party.members.value;
  const ready = members.length > 1;
  const actions = useRef<HTMLDivElement>(null);
  const { trial: _, ...modes } = menu.modes;
  const { mode } = app.choices.value;
  useLayoutEffect(() => {
    const close = app.input.openLobby((device, button) => app.party.press(device, button));
    return () => {
      close();
      if (app.party.size.value < 2) app.party.disband();
    };
  }, [app]);
  // The button that had the focus may have gone with a seat.
  useLayoutEffect(() => {
    const start = actions.current?.querySelector<HTMLElement>(".primary:enabled");
    (start ?? actions.current?.closest<HTMLElement>(".board"))?.focus({ preventScroll: true });
  }, [members.length]);

  return (
    <Board kind="join" label={words.title}>
      <header>
        <h2>
          <Flaps>{words.title}</Flaps>
        </h2>
        <p>{words.about}</p>
      </header>
      <ol class="seats">
        {Array.from({ length: MOST_PEOPLE }, (_, person) => {
          const member = members[person];
          return member ? (
            <Pass key={member.device} app={app} person={person} member={member} />
          ) : (
            <FreeSeat key={person} app={app} person={person} />
          );
        })}
      </ol>
      <Choice
        label={menu.mode}
        options={modes}
        value={mode === "trial" ? "race" : mode}
        onChange={(to) => app.change({ mode: to })}
      />
      <div class="actions" ref={actions}>
        <Action primary disabled={!ready} shortcut={keys.enter} onClick={() => app.race()}>
          {ready ? words.start(destination(app)) : words.tooFew}
        </Action>
        <Action shortcut={keys.escape} onClick={() => app.show(null)}>
          {ready ? words.chooseTrack : text.pause.menu}
        </Action>
      </div>
    </Board>
  );
}
