// Draws one moment of a game. The aftermath of an event is animated by CSS, and only needs to be there for a while.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { text } from "../text/index.ts";
import { BaggageTrain, Canopy, colourOf, OUTLINE, SHADE, Suitcase } from "./art.tsx";
import { CASE_HALF_HEIGHT, type Case, type Game, type GameEvent, groundY, TRAILER } from "./rules.ts";

export interface Effect extends GameEvent {
  id: number;
  /** The game's time when it happened. */
  at: number;
}

/** As long as the longest animation in luggage.css. */
export const EFFECT_SECONDS = 1.6;
const SWING_DEGREES = 7;
/** Half the width of the widest words. */
const WORDS_MARGIN = 130;

function Falling({ item, ground }: { item: Case; ground: number }): VNode {
  const { look, cut } = item;
  const canopy = useMemo(() => <Canopy look={look} />, [look]);
  const suitcase = useMemo(() => <Suitcase look={look} />, [look]);
  const nearness = Math.max(0, item.y / ground);
  return (
    <>
      <ellipse cx={item.x + 8} cy={ground} rx={12 + 26 * nearness} ry={6 * nearness} {...SHADE} opacity="0.3" />
      <g transform={`translate(${item.x} ${item.y}) rotate(${-SWING_DEGREES * Math.sin(item.swing)})`}>
        {!cut && <g data-testid="canopy">{canopy}</g>}
        <g data-testid="case">{suitcase}</g>
      </g>
    </>
  );
}

/** Luggage tags, or from a case that has burst, shirts. */
function Scatter({ effect }: { effect: Effect }): VNode {
  const pieces = effect.kind === "bonus" ? 14 : 7;
  const shirt = "M-5-9q5 5 10 0l9 5-3 6-4-2v11H-7V0l-4 2-3-6z";
  const tag = "M-7-4H4l4 4-4 4H-7z";
  return (
    <g {...OUTLINE} stroke-width="1.5">
      {Array.from({ length: pieces }, (_, i) => {
        const angle = (effect.kind === "catch" ? 2 : -1) * Math.PI * ((i + 0.5) / pieces);
        const reach = (effect.kind === "bonus" ? 130 : 70) + 24 * (i % 3);
        const style = { "--x": `${reach * Math.cos(angle)}px`, "--y": `${reach * Math.sin(angle)}px` };
        const d = effect.kind === "miss" ? shirt : tag;
        return <path key={i} class="luggage-piece" style={style} d={d} fill={colourOf(effect.look + i)} />;
      })}
    </g>
  );
}

function Aftermath({ effect, width }: { effect: Effect; width: number }): VNode {
  const { kind, look, x, y } = effect;
  const inwards = kind === "bonus" ? Math.min(Math.max(x, WORDS_MARGIN), width - WORDS_MARGIN) - x : 0;
  return (
    <g transform={`translate(${x} ${y})`} class={`luggage-${kind}`}>
      {(kind === "catch" || kind === "cut") && (
        <g class="luggage-loose">
          <Canopy look={look} />
        </g>
      )}
      {(kind === "catch" || kind === "miss") && (
        <g class="luggage-gone">
          <Suitcase look={look} />
        </g>
      )}
      {kind !== "cut" && (
        <>
          <Scatter effect={effect} />
          <text x={inwards} y={kind === "catch" ? -30 : -50}>
            {kind === "miss" ? text.luggage.lost : text.luggage.points(effect.points)}
          </text>
        </>
      )}
      {kind === "bonus" && (
        <text class="luggage-praise" x={inwards} y="-108">
          {text.luggage.bonus}
        </text>
      )}
    </g>
  );
}

export function Scene({ game, effects }: { game: Game; effects: Effect[] }): VNode {
  const { train, field } = game;
  const ground = groundY(field);
  const trainArt = useMemo(() => <BaggageTrain />, []);
  const aftermath = useMemo(
    () => effects.map((effect) => <Aftermath key={effect.id} effect={effect} width={field.width} />),
    [effects, field],
  );
  return (
    <svg viewBox={`0 0 ${field.width} ${field.height}`} preserveAspectRatio="none" aria-hidden="true">
      {train && (
        <g transform={`translate(${train.x} ${ground})`}>
          <g transform={`scale(${train.direction} 1)`}>{trainArt}</g>
          {train.load && (
            <g transform={`translate(${train.load.offset} ${-TRAILER.deck - CASE_HALF_HEIGHT})`}>
              <Suitcase look={train.load.look} />
            </g>
          )}
        </g>
      )}
      <g>{aftermath}</g>
      {game.cases.map((item) => (
        <Falling key={item.id} item={item} ground={ground} />
      ))}
    </svg>
  );
}
