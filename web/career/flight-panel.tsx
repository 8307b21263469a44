// A day's flight as a boarding pass, over the passport: a month of days, with a stamp on each that has been flown.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { FIRST_FLIGHT_DAY } from "../engine/exports.ts";
import { CartPicture } from "../kit/cart-picture.tsx";
import { Action, Flaps } from "../kit/parts.tsx";
import { looksOf } from "../play/looks.ts";
import { MedalDisc } from "../play/prizes.tsx";
import type { Uses } from "../play/services.ts";
import { entry, language, text } from "../text/index.ts";
import { DAY_MS, type Flights } from "./flights.ts";

type Needs = Uses<"engine" | "progress"> & { flights: Flights };

const words = text.flight;

const dated = (day: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(day * DAY_MS).toLocaleDateString(language, { ...options, timeZone: "UTC" });

/** The first day of that day's month, or of one so many months on. */
function monthOf(day: number, months = 0): number {
  const date = new Date(day * DAY_MS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MS;
}

function Ticket({ needs, day }: { needs: Needs; day: number }): VNode {
  const { engine, progress, flights } = needs;
  const { name, theme, cart } = engine.itineraryOfDay(day);
  const flown = progress.flights().get(day);
  return (
    <div class="briefing ticket">
      <CartPicture engine={engine} driver={{ ...engine.wearing(looksOf(progress)), cart }} rules="rush" />
      <div>
        <p class="caption">{dated(day, { dateStyle: "full" })}</p>
        <h3>
          <Flaps key={name}>{name}</Flaps>
        </h3>
        <p>
          {words.themes[theme]} · {entry(text.garage.carts, cart)?.name} ·{" "}
          {flown?.seconds ? engine.formatTime(Math.round(100 * flown.seconds)) : words.oneLap}{" "}
          {flown?.medal && <MedalDisc medal={flown.medal} />}
        </p>
      </div>
      <Action primary onClick={() => flights.fly(day)}>
        {flown ? words.again : words.fly}
      </Action>
    </div>
  );
}

function Stamp({
  needs,
  day,
  chosen,
  onChoose,
}: {
  needs: Needs;
  day: number;
  chosen: boolean;
  onChoose(): void;
}): VNode {
  const flown = needs.progress.flights().get(day);
  const { name, code } = needs.engine.itineraryOfDay(day);
  const due = day <= needs.flights.today.value;
  const prize = flown && (flown.medal ? text.trial.medal(text.trial.medals[flown.medal]) : words.stamped);
  return (
    <label
      class={`chip stamp ${flown ? `flown ${flown.medal ?? ""}` : ""}`}
      style={{ "--tilt": `${((day * 7) % 23) - 11}deg` }}
    >
      <input
        type="radio"
        name="day"
        checked={chosen}
        disabled={!due}
        onChange={onChoose}
        aria-label={[dated(day, { dateStyle: "long" }), due && name, prize].filter(Boolean).join(", ")}
      />
      <small>{day - monthOf(day) + 1}</small>
      <b>{due && code}</b>
    </label>
  );
}

export function FlightPanel({ needs, board }: { needs: Needs; board(day: number): ComponentChildren }): VNode {
  const today = needs.flights.today.value;
  const [picked, pick] = useState<number | null>(null);
  const day = picked ?? today;
  const first = monthOf(day);
  const turn = (months: number, label: string): VNode => {
    const to = monthOf(day, months);
    return (
      <button
        type="button"
        aria-label={label}
        disabled={to < FIRST_FLIGHT_DAY || to > today}
        onClick={() => pick(Math.min(today, monthOf(to, 1) - 1))}
      >
        {months < 0 ? "‹" : "›"}
      </button>
    );
  };
  return (
    <>
      <div class="month">
        {turn(-1, words.earlier)}
        <h3>{dated(day, { month: "long", year: "numeric" })}</h3>
        {turn(1, words.later)}
        <span class="caption">
          {words.stamps(needs.progress.flights().size)} · {words.streak(needs.flights.streak.value)}
        </span>
      </div>
      <div class="passport" role="radiogroup" aria-label={words.passport}>
        {Array.from({ length: monthOf(day, 1) - first }, (_, i) => (
          <Stamp
            key={first + i}
            needs={needs}
            day={first + i}
            chosen={first + i === day}
            onChoose={() => pick(first + i)}
          />
        ))}
      </div>
      <Ticket needs={needs} day={day} />
      {board(day)}
    </>
  );
}
