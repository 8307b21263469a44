// The career as a departures board: a tab for each rank, its shifts, and the chosen one's goals.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Shift } from "../engine/exports.ts";
import { CartPicture } from "../kit/cart-picture.tsx";
import { Face } from "../kit/face.tsx";
import { Action } from "../kit/parts.tsx";
import { shippedId } from "../levels/level.ts";
import { looksOf } from "../play/looks.ts";
import type { Uses } from "../play/services.ts";
import { entry, text } from "../text/index.ts";
import type { Career } from "./career.ts";
import { Goals, Star, Stars, titleOf } from "./stars.tsx";

type Needs = Uses<"engine" | "levelList" | "progress" | "chooser"> & { career: Career };

const words = text.career;

/** A shift every 25 minutes from six in the morning. */
function departure(number: number): string {
  const minutes = 360 + 25 * number;
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

function Briefing({ needs, shift }: { needs: Needs; shift: Shift }): VNode {
  const { career, engine } = needs;
  const cart = shift.cup > 0 ? needs.chooser.choices.value.cart : shift.cart;
  const lacking = (career.ranks[shift.rank]?.stars ?? 0) - career.total.value;
  const facts = [
    entry(text.garage.carts, cart)?.name,
    shift.mode !== "trial" && words.rivals(text.menu.skills[shift.skill]),
    shift.reverse && text.menu.reverse,
    shift.mirror && text.menu.mirror,
    shift.rival?.temperament && text.hud.temperaments[shift.rival.temperament],
  ];
  return (
    <div class="briefing">
      {shift.rival ? (
        <Face driver={shift.rival} />
      ) : (
        <CartPicture engine={engine} driver={{ ...engine.wearing(looksOf(needs.progress)), cart }} rules="rush" />
      )}
      <div>
        <p class="caption">{facts.filter(Boolean).join(" · ")}</p>
        <Goals engine={engine} shift={shift} stars={career.stars(shift)} />
      </div>
      <Action primary disabled={!career.isOpen(shift)} onClick={() => career.begin(shift)}>
        {lacking > 0 ? words.lacking(lacking) : words.begin}
      </Action>
    </div>
  );
}

export function CareerPanel({ needs }: { needs: Needs }): VNode | null {
  const { career, levelList } = needs;
  const [chosen, choose] = useState(() => career.next() ?? career.shifts[0]);
  if (!chosen) return null;
  const showRank = (rank: number): void => {
    const shifts = career.shifts.filter((shift) => shift.rank === rank);
    choose(shifts.find((shift) => career.stars(shift) === 0) ?? shifts[0]);
  };
  return (
    <>
      <div class="tabs" role="radiogroup" aria-label={words.rank}>
        {career.ranks.map(({ name, stars }, rank) => (
          <label class="chip" key={name}>
            <input type="radio" name="rank" checked={rank === chosen.rank} onChange={() => showRank(rank)} />
            {entry(words.ranks, name) ?? name}
            {rank > career.rank.value && (
              <small>
                <Star won={false} />
                {stars}
              </small>
            )}
          </label>
        ))}
      </div>
      <div class="shifts" role="radiogroup" aria-label={words.shifts}>
        {career.shifts.map(
          (shift, number) =>
            shift.rank === chosen.rank && (
              <label class="chip shift" key={shift.id} style={{ "--turn": number % 8 }}>
                <input type="radio" name="shift" checked={shift === chosen} onChange={() => choose(shift)} />
                <span class="departs">{departure(number)}</span>
                <strong>{titleOf(shift)}</strong>
                <span class="to">
                  {shift.cup === 0 && levelList.levels.value.find((level) => shippedId(level) === shift.track)?.name}
                </span>
                {career.isOpen(shift) ? <Stars stars={career.stars(shift)} /> : <small>{words.closed}</small>}
              </label>
            ),
        )}
      </div>
      <Briefing needs={needs} shift={chosen} />
    </>
  );
}
