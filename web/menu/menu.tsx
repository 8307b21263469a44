// The first screen: one board that leads everywhere, with bots racing behind it. A panel opens beside it, or on a small
// screen in its place.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Star } from "../career/stars.tsx";
import { CartPicture } from "../kit/cart-picture.tsx";
import { Action, Board, Flaps } from "../kit/parts.tsx";
import { cupName, cupRound } from "../levels/cup-names.ts";
import { NO_CUP } from "../levels/level.ts";
import { looksOf } from "../play/looks.ts";
import type { Panel } from "../play/navigation.ts";
import { MedalDisc } from "../play/prizes.tsx";
import { SlowedReminder } from "../settings/comfort.tsx";
import { entry, text } from "../text/index.ts";
import type { MenuNeeds } from "./needs.ts";

const { menu, door } = text;

interface Props {
  needs: MenuNeeds;
}

/** Its name is the word alone, whatever it says below that. */
function RaceButton({ needs }: Props): VNode {
  const level = needs.loader.chosen.value;
  const { mode } = needs.chooser.choices.value;
  const cup = needs.levelList.shown.value;
  return (
    <div class="launch">
      <Action primary shortcut={text.keys.enter} onClick={() => needs.launcher.race()}>
        <span>
          {level?.track?.kept && !needs.levelList.races(level) ? text.own.finish : menu.race}
          <small
            aria-hidden="true"
            data-what={mode === "cup" && cup !== NO_CUP ? cupName(cup) : `${level?.name ?? ""} · ${menu.modes[mode]}`}
          />
        </span>
      </Action>
    </div>
  );
}

/** A party's cup waits for its people to join again. */
function UnderWay({ needs: { cups, party, launcher, navigation } }: Props): VNode | null {
  const cup = cups.latest.value;
  if (!cup) return null;
  const carryOn = (): void => {
    if (cup.people === 1) party.disband();
    if (cup.people === party.size.value) {
      launcher.driveCup(cup);
      return;
    }
    party.awaited.value = cup;
    navigation.open("party");
  };
  return (
    <button type="button" class="way under-way" onClick={carryOn}>
      <span>
        {text.cups.resume}
        <small>
          {cupRound(cup.cup, cup.places.length + 1, cups.rounds(cup))}
          {cup.people > 1 && ` · ${text.party.players(cup.people)}`}
        </small>
      </span>
    </button>
  );
}

function Way({ needs, to, children }: Props & { to: Panel; children: ComponentChildren }): VNode {
  const { navigation } = needs;
  return (
    <button
      type="button"
      class={`way to-${to}`}
      aria-expanded={navigation.name.value === to}
      onClick={() => navigation.go({ name: to })}
    >
      {children}
    </button>
  );
}

function Ways({ needs }: Props): VNode {
  const { engine, career, flights, progress } = needs;
  const { cart, rules } = needs.chooser.choices.value;
  const today = flights.today.value;
  const medal = progress.flights().get(today)?.medal;
  return (
    <>
      <Way needs={needs} to="career">
        <span>
          {door.titles.career}
          <small>{entry(text.career.ranks, career.ranks[career.rank.value]?.name ?? "")}</small>
        </span>
        <b
          role="img"
          aria-label={text.career.starsOf(career.total.value, 3 * career.shifts.length)}
          data-testid="stars"
        >
          <Star won /> {career.total.value}/{3 * career.shifts.length}
        </b>
      </Way>
      <Way needs={needs} to="flight">
        <span>
          {door.titles.flight}
          <small>
            {engine.itineraryOfDay(today).name}
            {flights.streak.value > 0 && ` · ${text.flight.streak(flights.streak.value)}`}
          </small>
        </span>
        {medal ? <MedalDisc medal={medal} /> : <b>{engine.itineraryOfDay(today).code}</b>}
      </Way>
      <div class="pair">
        <Way needs={needs} to="tracks">
          {door.titles.tracks}
        </Way>
        <Way needs={needs} to="garage">
          {door.titles.garage}
          <CartPicture engine={engine} driver={{ ...engine.wearing(looksOf(progress)), cart }} rules={rules} />
        </Way>
      </div>
    </>
  );
}

function PanelBoard({ needs, panel, children }: Props & { panel: Panel; children: ComponentChildren }): VNode {
  const board = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.querySelector<HTMLElement>(`.to-${panel}`);
    const shown = [...document.querySelectorAll<HTMLElement>(".panel .primary:enabled, .door .primary")].filter(
      (each) => each.offsetParent,
    );
    // Beside the first board, the tracks and the garage leave the focus on its Race.
    (shown.at(-1) ?? board.current?.querySelector("button"))?.focus({ preventScroll: true });
    return () =>
      queueMicrotask(() => needs.navigation.name.peek() === "menu" && opener?.focus({ preventScroll: true }));
  }, [panel]);
  return (
    <section ref={board} class={`panel ${panel}-panel`} aria-label={door.titles[panel]}>
      <header>
        <h2>
          <Flaps>{door.titles[panel]}</Flaps>
        </h2>
        <Action shortcut={text.keys.escape} onClick={() => needs.navigation.go({ name: "menu" })}>
          {door.back}
        </Action>
      </header>
      {children}
      {(panel === "tracks" || panel === "garage") && <RaceButton needs={needs} />}
    </section>
  );
}

interface MenuProps extends Props {
  /** Who is playing together. */
  party: ComponentChildren;
  panel: Panel | null;
  /** The panel's, or what stands in its place. */
  children: ComponentChildren;
}

export function Menu({ needs, party, panel, children }: MenuProps): VNode {
  const { navigation, launcher, bench } = needs;
  // The tracks list every cup that is under way for those who are here.
  const listed = panel === "tracks" && needs.cups.latest.value?.people === needs.party.size.value;
  return (
    <Board kind={panel ? "menu with-panel" : "menu"} label={text.title}>
      <section class="door">
        <header>
          <h1>
            <Flaps>{text.title}</Flaps>
          </h1>
          <p>{text.tagline}</p>
        </header>
        {!listed && <UnderWay needs={needs} />}
        <RaceButton needs={needs} />
        {party}
        <SlowedReminder />
        {bench.changed.value && (
          <div class="reminder">
            <span>{text.bench.reminder}</span>
            <Action onClick={() => bench.reset()}>{text.bench.defaults}</Action>
          </div>
        )}
        <Ways needs={needs} />
        <div class="pair lesser">
          <button type="button" class="to-online" onClick={() => navigation.go({ name: "online" })}>
            {door.online}
          </button>
          {needs.party.size.value < 2 && <Action onClick={() => navigation.open("party")}>{text.party.title}</Action>}
          <Action onClick={() => launcher.edit({ kind: "last" })}>{text.editor.title}</Action>
          <Action onClick={() => navigation.open("settings")}>{text.settings.title}</Action>
          <Way needs={needs} to="more">
            {door.titles.more}
          </Way>
        </div>
      </section>
      {!panel && children}
      {panel && (
        <PanelBoard key={panel} needs={needs} panel={panel}>
          {children}
        </PanelBoard>
      )}
    </Board>
  );
}
