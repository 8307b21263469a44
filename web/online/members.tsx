// Who is in the room, and the signals that they give.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isForeign } from "../input/keyboard.ts";
import { CartPicture } from "../kit/cart-picture.tsx";
import { Livery } from "../kit/parts.tsx";
import { entry, text } from "../text/index.ts";
import { type Lobby, type Member, SIGNALS } from "./protocol.ts";
import { words } from "./text.ts";
import type { Visit } from "./visit.ts";

const NO_LOOKS = { livery: "", beacon: "", horn: "" };

interface Seated {
  member: Member;
  /** Which of the people at that screen. */
  own: number;
  /** In the lineup. */
  person: number;
  name: string;
}

export function peopleOf({ members }: Lobby): Seated[] {
  return members
    .flatMap((member) => member.carts.map((_, own) => ({ member, own })))
    .map(({ member, own }, person) => {
      const name = member.name && (own > 0 ? `${member.name} ${own + 1}` : member.name);
      return { member, own, person, name: name || text.party.player(person + 1) };
    });
}

export function MemberList({ visit, lobby }: { visit: Visit; lobby: Lobby }): VNode {
  const { engine } = visit.needs;
  const row = ({ member, own, person, name }: Seated): VNode => {
    const cart = member.carts[own] ?? "";
    const look = { ...engine.roomLook(person, own > 0 ? NO_LOOKS : member.looks), cart };
    const given = own === 0 && visit.signals.value.find(({ from }) => from === member.id);
    const state = !member.present ? words.away : member.id === lobby.host ? words.host : member.ready && words.ready;
    return (
      <li key={`${member.id} ${own}`} class={member.id === visit.you.value ? "own" : undefined}>
        <Livery driver={look} />
        <CartPicture engine={engine} driver={look} rules={lobby.terms.rules} />
        <span class="who">
          <bdi>{name}</bdi>
          <small>
            {entry(text.garage.carts, cart)?.name}
            {member.present && ` · ${words.ping(member.pingMs)}`}
          </small>
        </span>
        {given ? <b class="said">{words.signals[given.signal]}</b> : state && <b class="state">{state}</b>}
        {lobby.races > 0 && <span class="points">{text.cups.points(member.points[own] ?? 0)}</span>}
        {visit.hosting.value && own === 0 && member.id !== lobby.host && (
          <button
            type="button"
            aria-label={words.remove(name)}
            title={words.remove(name)}
            onClick={() => visit.connection.send("remove", member.id)}
          >
            ×
          </button>
        )}
      </li>
    );
  };
  return (
    <ul class="members" aria-label={words.drivers}>
      {peopleOf(lobby).map(row)}
    </ul>
  );
}

export function RoomStandings({ visit }: { visit: Visit }): VNode | null {
  const lobby = visit.lobby.value;
  const points = ({ member, own }: Seated): number => member.points[own] ?? 0;
  if (!lobby) return null;
  return (
    <ol class="room-standings" aria-label={text.cups.standings}>
      {peopleOf(lobby)
        .sort((a, b) => points(b) - points(a))
        .map((each) => (
          <li key={each.person} class={each.member.id === visit.you.value ? "own" : undefined}>
            <bdi>{each.name}</bdi> <b>{points(each)}</b> <small>+{each.member.gained[each.own] ?? 0}</small>
            {each.member.ready && <small class="state">{words.ready}</small>}
          </li>
        ))}
    </ol>
  );
}

/** The keys 1 to 4 give them too, for as long as this is on the screen. */
export function useSignalKeys(visit: Visit): void {
  useLayoutEffect(() => {
    const give = (event: KeyboardEvent): void => {
      const signal = SIGNALS[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
      if (signal && !event.repeat && !isForeign(event)) visit.connection.send("signal", signal);
    };
    addEventListener("keydown", give);
    return () => removeEventListener("keydown", give);
  }, [visit]);
}

export function SignalButtons({ visit }: { visit: Visit }): VNode {
  return (
    <div class="track-actions signals">
      {SIGNALS.map((signal, i) => (
        <button key={signal} type="button" onClick={() => visit.connection.send("signal", signal)}>
          {words.signals[signal]}
          <span aria-hidden="true">
            <kbd>{i + 1}</kbd>
          </span>
        </button>
      ))}
    </div>
  );
}
