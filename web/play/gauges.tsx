// The parts of a HUD, whether it has the whole screen or a share. Each renders only when what it shows has changed.
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Driver, Field, Outline, RuleSet } from "../engine/exports.ts";
import { Face } from "../kit/face.tsx";
import { Minimap } from "../kit/map.tsx";
import { driverName, Livery } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import type { GameLoop } from "./game-loop.ts";
import { type Own, useFigure, usePerson, useRace } from "./race-hooks.ts";

function Counter({ name, of, ...own }: Own & { name: "place" | "lap"; of: number }): VNode {
  return (
    <div class={`counter ${name}`}>
      <span class="caption">{text.hud[name]}</span>
      <span data-testid={name + own.suffix}>
        <b>{useFigure(own, name)}</b>
        {of > 0 && `/${of}`}
      </span>
    </div>
  );
}

export function Counters({ field, ...own }: Own & { field: Field }): VNode {
  return (
    <>
      <Counter {...own} name="place" of={field.drivers.length} />
      <Counter {...own} name="lap" of={field.laps} />
    </>
  );
}

export function Time(own: Own): VNode {
  const letters = usePerson(own, ({ time }) => time.length);
  return (
    <b class="dial" style={{ width: `${letters}ch` }}>
      <span data-testid={`time${own.suffix}`}>{useFigure(own, "time")}</span>
    </b>
  );
}

export function LastLap(own: Own): VNode | null {
  const lap = usePerson(own, ({ lastLap, lastLapGap }) => ({ time: lastLap, gap: lastLapGap }));
  if (!lap?.time) return null;
  return (
    <div class={lap.gap.startsWith("+") ? "slower" : lap.gap ? "faster best-yet" : "faster"}>
      <span class="caption">{lap.gap || text.hud.lastLap}</span>
      <span>{lap.time}</span>
    </div>
  );
}

function Tank({ children, ...own }: Own & { children?: ComponentChildren }): VNode {
  const look = usePerson(own, ({ boost, boosting }) => `${boosting ? "burning" : ""} ${boost > 0 ? "" : "empty"}`);
  return (
    <label class={`plate boost ${look}`}>
      <span class="caption">{text.keys.boost}</span>
      <progress value={useFigure(own, "boost")} />
      {children}
    </label>
  );
}

/** A place for each bag that the cart can carry. */
function Rack({ children, ...own }: Own & { children?: ComponentChildren }): VNode | null {
  const now = usePerson(own, ({ bags, rack, boosting, towed }) => ({ bags, rack, boosting, towed }));
  if (!now) return null;
  return (
    <div class={`plate boost rack ${now.boosting ? "burning" : ""} ${now.bags > 0 ? "" : "empty"}`}>
      {now.towed && <span class="plate caption towed">{text.hud.slipstream}</span>}
      <span role="img" aria-label={text.hud.bags(now.bags, now.rack)} data-testid={`bags${own.suffix}`}>
        {Array.from({ length: now.rack }, (_, place) => (
          <i key={place} class={place < now.bags ? "bag" : undefined} />
        ))}
      </span>
      {children}
    </div>
  );
}

export function BoostGauge({ rules, ...props }: Own & { rules: RuleSet; children?: ComponentChildren }): VNode {
  return rules === "rush" ? <Rack {...props} /> : <Tank {...props} />;
}

/** `row` is where it is in the list. It is shifted to its place, because moving it would have it styled and laid out anew. */
function Standing({ driver, row, place, marks }: { driver: Driver; row: number; place: number; marks: string }): VNode {
  return (
    <li class={marks} value={place} style={{ translate: `0 ${100 * (place - 1 - row)}%` }}>
      <span class="rank">{place}</span>
      <Livery driver={driver} />
      <Face driver={driver} />
      <span class="name">{driverName(driver)}</span>
      {marks.includes("on-grid") && driver.temperament && <small>{text.hud.temperaments[driver.temperament]}</small>}
      {marks.includes("out") && <small>{text.hud.out}</small>}
    </li>
  );
}

export function Standings({ loop, field }: { loop: GameLoop; field: Field }): VNode {
  const race = useRace(loop, ({ order, carts, inDanger, countdown }) => ({
    order,
    inDanger,
    onGrid: countdown > 0,
    out: carts.map(({ out }) => out),
  }));
  // A pass changes two rows. Preact skips the others if it is given the very nodes that it had.
  const known = useMemo(() => new Map<string, VNode>(), [field]);
  const row = (driver: Driver, cart: number): VNode | undefined => {
    const index = race?.order.indexOf(cart) ?? cart;
    const marks = [
      field.people.includes(cart) && "own",
      race?.out[cart] && "out",
      race?.onGrid && "on-grid",
      cart === race?.inDanger && "in-danger",
    ]
      .filter(Boolean)
      .join(" ");
    const id = `${cart} ${index} ${marks}`;
    if (!known.has(id))
      known.set(id, <Standing key={cart} driver={driver} row={cart} place={index + 1} marks={marks} />);
    return known.get(id);
  };
  return (
    <ol class="standings" data-testid="standings">
      {field.drivers.map(row)}
    </ol>
  );
}

export function RaceMap({ loop, field, outline }: { loop: GameLoop; field: Field; outline: Outline }): VNode {
  return (
    <Minimap
      outline={outline}
      drivers={field.drivers}
      own={field.people}
      ghosts={loop.ghosts.value}
      carts={() => loop.state.value?.carts ?? []}
      traffic={() => loop.state.value?.traffic ?? []}
      ghostMarks={() => loop.ghostMarks.value}
    />
  );
}

export function PauseButton({ loop }: { loop: GameLoop }): VNode {
  return (
    <button
      type="button"
      class="plate pause-button"
      aria-label={text.keys.pause}
      onClick={() => loop.setPaused(true)}
      // A tap makes no click while another finger is down.
      onTouchEnd={({ touches }) => touches.length > 0 && loop.setPaused(true)}
    />
  );
}
