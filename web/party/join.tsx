// The joining board: a boarding pass for each of four people, taken by pressing a key or a pad's button.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MODE_ROWS } from "../engine/exports.ts";
import { ActionCap, Cap } from "../input/hints.tsx";
import { isPad } from "../input/index.ts";
import { BUTTON } from "../input/pads.ts";
import { Action, Board, Choice, cssColour, Flaps, Livery, Ratings } from "../kit/parts.tsx";
import { cupName, cupRound } from "../levels/cup-names.ts";
import { NO_CUP } from "../levels/level.ts";
import { entry, text } from "../text/index.ts";
import type { PartyNeeds } from "./needs.ts";
import { DeviceLegend, deviceName } from "./parts.tsx";
import { type Member, MOST_PEOPLE } from "./party.ts";

/** Those that join by a button on the board. */
const SHARED = navigator.maxTouchPoints > 0 ? (["touch", "left", "right"] as const) : (["left", "right"] as const);

function Pass({ needs, person, member }: { needs: PartyNeeds; person: number; member: Member }): VNode {
  const { party: words, garage } = text;
  const { device, cart } = member;
  const look = needs.engine.playerLook(person);
  const { rules } = needs.chooser.choices.value;
  const card = needs.engine.shippedCarts(rules).find(({ name }) => name === cart);
  const name = words.player(person + 1);
  const unplugged = isPad(device) && !needs.input.pads.value.includes(device);
  const turn = (step: number, label: string): VNode => (
    <button
      type="button"
      class={step < 0 ? "back" : undefined}
      aria-label={`${name}: ${label}`}
      onClick={() => needs.party.changeCart(person, step)}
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
      <Ratings card={card} rules="classic" />
      {device !== "touch" && <DeviceLegend device={device} />}
      <button type="button" onClick={() => needs.party.leave(person)}>
        {words.leave}
        <span aria-hidden="true">
          {isPad(device) ? <Cap control={BUTTON.right} /> : <ActionCap action="down" device={device} />}
        </span>
      </button>
    </li>
  );
}

/** The first free one says how to take it. */
function FreeSeat({ needs, person }: { needs: PartyNeeds; person: number }): VNode {
  const members = needs.party.members.value;
  const free = SHARED.filter((each) => !members.some(({ device }) => device === each));
  return (
    <li class={person === members.length ? "seat next" : "seat"}>
      <b aria-hidden="true">{person + 1}</b>
      <h3>{person === members.length ? text.party.join : text.party.free}</h3>
      {person === members.length && (
        <>
          {free.map((device) => (
            <button key={device} type="button" onClick={() => needs.party.press(device, "join")}>
              {deviceName(device)}
              <ActionCap action="up" device={device} />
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

function destination(needs: PartyNeeds): string {
  const cup = needs.levelList.shown.value;
  const underWay = needs.cups.saved(cup, needs.chooser.choices.value);
  if (needs.chooser.choices.value.mode !== "cup" || cup === NO_CUP) return needs.loader.chosen.value?.name ?? "";
  if (!underWay) return cupName(cup);
  return cupRound(cup, underWay.places.length + 1, needs.cups.rounds(underWay));
}

export function JoinBoard({ needs }: { needs: PartyNeeds }): VNode {
  const { party: words, menu, keys } = text;
  const members = needs.party.members.value;
  const seatedPad = members.some(({ device }) => isPad(device) && device === needs.input.lastUsed.value);
  const ready = members.length > 1;
  const inRoom = needs.navigation.inRoom.value;
  const actions = useRef<HTMLDivElement>(null);
  const { trial: _, ...modes } = menu.modes;
  const { mode } = needs.chooser.choices.value;
  useLayoutEffect(() => {
    if (MODE_ROWS[needs.chooser.choices.value.mode].carts === 1) needs.launcher.change({ mode: "race" });
    // In the row of modes, a pad's left and right move the focus and leave the cart alone.
    const choosingMode = (): boolean => document.activeElement?.closest(".join .row") != null;
    const close = needs.input.openLobby((device, button) => {
      const sideways = button === "left" || button === "right";
      return !(isPad(device) && sideways && choosingMode()) && needs.party.press(device, button);
    });
    return () => {
      close();
      needs.party.awaited.value = null;
      if (needs.party.size.value < 2) needs.party.disband();
    };
  }, [needs]);
  const awaited = needs.party.awaited.value;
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
            <Pass key={member.device} needs={needs} person={person} member={member} />
          ) : (
            <FreeSeat key={person} needs={needs} person={person} />
          );
        })}
      </ol>
      {!inRoom && (
        <Choice
          label={menu.mode}
          options={modes}
          value={mode === "trial" ? "race" : mode}
          onChange={(to) => needs.launcher.change({ mode: to })}
        />
      )}
      <div class="actions" ref={actions}>
        <Action
          primary
          disabled={!needs.party.ready}
          shortcut={keys.enter}
          onClick={() => needs.party.start(needs.launcher)}
        >
          {awaited && (needs.party.ready ? text.cups.resume : words.awaits(awaited.people))}
          {!awaited && (ready ? (inRoom ? text.door.lobby : words.start(destination(needs))) : words.tooFew)}
        </Action>
        {/* For a pad that has joined, the button that stands for Escape gives up its seat. */}
        <Action
          shortcut={seatedPad ? undefined : keys.escape}
          onClick={() => (ready && !inRoom ? needs.navigation.go({ name: "tracks" }) : needs.navigation.close())}
        >
          {inRoom ? text.close : ready ? words.chooseTrack : text.pause.menu}
        </Action>
      </div>
    </Board>
  );
}
