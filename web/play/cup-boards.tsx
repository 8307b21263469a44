// A cup's standings and its podium.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Field } from "../engine/exports.ts";
import { CartPicture } from "../kit/cart-picture.tsx";
import { Face } from "../kit/face.tsx";
import { Action, Board, driverName, Flaps, Livery, outcome } from "../kit/parts.tsx";
import { cupName } from "../levels/cup-names.ts";
import type { CupInProgress } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { Trophy } from "./prizes.tsx";
import type { Uses } from "./services.ts";

type Needs = Uses<"engine" | "cups" | "progress" | "launcher">;

interface CupProps {
  needs: Needs;
  field: Field;
  cup: CupInProgress;
}

const { cups, keys } = text;
/** Until the winner is on their step, the press that led here cannot also lead on. */
const CEREMONY_MS = 1300;

export function CupStandings({ needs, field, cup }: CupProps): VNode {
  return (
    <>
      {needs.cups.earlierStands.value && <p class="unofficial">{cups.earlierStands}</p>}
      <ol class="cup-standings" aria-label={cups.standings}>
        {needs.cups.standings(cup, field).map(({ driver: seat, points, gained }, i) => {
          const driver = field.drivers[seat];
          return (
            driver && (
              <li key={seat} class={field.people.includes(seat) ? "own" : undefined}>
                <span class="rank">{i + 1}</span>
                <Livery driver={driver} />
                <span class="name">{driverName(driver)}</span>
                <small>+{gained}</small>
                <b>{points}</b>
              </li>
            )
          );
        })}
      </ol>
    </>
  );
}

export function Podium({ needs, field, cup }: CupProps): VNode {
  const standings = needs.cups.standings(cup, field);
  const [waiting, setWaiting] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setWaiting(false), CEREMONY_MS);
    return () => clearTimeout(timer);
  }, []);
  const order = standings.map((row) => row.driver);
  const best = cup.people === 1 && needs.progress.cupResult(cup.rules, cup.cup, cup.skill)?.place;
  return (
    <Board kind="results podium" label={cups.podium}>
      <header>
        <h2>
          <Flaps>{cups.podium}</Flaps>
        </h2>
        <p>
          <strong>{outcome(field, order)}</strong>
          {cupName(cup.cup)}
        </p>
      </header>
      <ol class="steps">
        {standings.slice(0, 3).map(({ driver: seat, points }, i) => {
          const driver = field.drivers[seat];
          return (
            driver && (
              <li key={seat} class={field.people.includes(seat) ? "own" : undefined}>
                <Trophy place={i + 1} />
                <CartPicture engine={needs.engine} driver={driver} rules={field.rules} />
                <div>
                  <Face driver={driver} />
                  <strong>{driverName(driver)}</strong>
                  {cups.points(points)}
                </div>
              </li>
            )
          );
        })}
      </ol>
      <CupStandings needs={needs} field={field} cup={cup} />
      {best && best <= Math.min(3, order.indexOf(field.player)) && <p>{cups.trophyStays(best)}</p>}
      {cup.options.assisted === true && <p class="unofficial">{cups.assisted}</p>}
      <div class="actions">
        <Action primary waiting={waiting} shortcut={keys.enter} onClick={() => needs.launcher.next()}>
          {cups.nextCup}
        </Action>
        <Action waiting={waiting} onClick={() => needs.launcher.beginCup(cup.cup)}>
          {text.results.again}
        </Action>
        <Action waiting={waiting} shortcut={keys.escape} onClick={() => needs.launcher.showMenu()}>
          {text.pause.menu}
        </Action>
      </div>
    </Board>
  );
}
