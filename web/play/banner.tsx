// The one thing that a driver most needs to be told.
import type { ComponentChildren, VNode } from "preact";
import type { Field, RaceState } from "../engine/exports.ts";
import { driverName } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import { type Own, useRace } from "./race-hooks.ts";

const GO_FRAMES = 50;

type News =
  | { kind: "eliminated" | "missedGate" | "wrongWay" | "offRoad" | "inDanger" | "finalLap" | "leftBehind" }
  | { kind: "finalCall"; name: string; own: boolean }
  | { kind: "finished"; place: number }
  | { kind: "timed"; time: string }
  | { kind: "countdown" | "hurry"; seconds: number };

function newsFor(field: Field, state: RaceState, person: number): News | null {
  const cart = field.people[person];
  const own = state.people[person];
  if (cart === undefined || !own) return null;
  if (state.carts[cart]?.out) return { kind: "eliminated" };
  if (own.finished)
    return field.mode === "trial" ? { kind: "timed", time: own.time } : { kind: "finished", place: own.place };
  if (state.phase === "flag") return { kind: "leftBehind" };
  if (state.countdown > 0 || (field.mode !== "practice" && state.frame < GO_FRAMES))
    return { kind: "countdown", seconds: state.countdown };
  if (own.secondsLeft >= 0) return { kind: "hurry", seconds: own.secondsLeft };
  if (own.missedGate || own.wrongWay) return { kind: own.missedGate ? "missedGate" : "wrongWay" };
  if (own.offRoad) return { kind: "offRoad" };
  const called = field.drivers[state.finalCall];
  if (called)
    return {
      kind: "finalCall",
      name: called.name || (called.player > 0 ? driverName(called) : ""),
      own: state.finalCall === cart,
    };
  if (state.inDanger === cart) return { kind: "inDanger" };
  return own.lastLap && own.lap === field.laps ? { kind: "finalLap" } : null;
}

export function Banner({ loop, person, suffix, resetKey }: Own & { resetKey: ComponentChildren }): VNode | null {
  const { hud } = text;
  const news = useRace(loop, (state) => loop.field.value && newsFor(loop.field.value, state, person));
  const alarm = (title: string): VNode => (
    <div class="banner alarm">
      {title}
      <small>
        {hud.wayBack} {resetKey}
      </small>
    </div>
  );
  switch (news?.kind) {
    case "eliminated":
      return (
        <div class="banner alarm gate-closed">
          {hud.gateClosed}
          <small>{hud.eliminated}</small>
        </div>
      );
    case "finalCall":
      return (
        <div class={`banner final-call ${news.own ? "alarm" : ""}`}>
          {hud.finalCall}
          <small>{news.name || hud.thatsYou}</small>
        </div>
      );
    case "leftBehind":
      return <div class="banner alarm">{text.results.unfinished}</div>;
    case "finished":
      return <div class={`banner chequered ${news.place === 1 ? "won" : ""}`}>{hud.finished(news.place)}</div>;
    case "timed":
      return <div class="banner chequered">{news.time}</div>;
    case "countdown":
      return (
        <div class={`banner countdown ${news.seconds > 0 ? "" : "go"}`} data-testid={`countdown${suffix}`}>
          {[3, 2, 1].map((lamp) => (
            <i key={lamp} class={news.seconds <= lamp ? "lit" : undefined} />
          ))}
          <b key={news.seconds}>{news.seconds || hud.go}</b>
        </div>
      );
    case "hurry":
      return (
        <div class="banner alarm">
          {text.party.lastCall} {news.seconds}
          <small>
            {text.party.driveOn} {resetKey}
          </small>
        </div>
      );
    case "missedGate":
    case "wrongWay":
    case "offRoad":
      return alarm(hud[news.kind]);
    case "inDanger":
      return <div class="banner danger">{hud.inDanger}</div>;
    case "finalLap":
      return <div class="banner">{hud.finalLap}</div>;
    default:
      return null;
  }
}
