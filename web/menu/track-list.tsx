// The menu's tracks: a tab for each cup, and its tracks as boarding passes.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pixels } from "../kit/cart-picture.tsx";
import { Shape } from "../kit/map.tsx";
import { cupTab } from "../levels/cup-names.ts";
import type { Level } from "../levels/level.ts";
import { NO_CUP, OWN_CUP } from "../levels/level.ts";
import { MedalDisc, RecordTime, Trophy } from "../play/prizes.tsx";
import { text } from "../text/index.ts";
import type { MenuNeeds } from "./needs.ts";

const { menu, cups } = text;

function BoardingPass({ needs, level, gate }: { needs: MenuNeeds; level: Level; gate: string }): VNode {
  const sketch = needs.levelList.sketches.value[level.id];
  const outline = sketch?.outline;
  const picture = needs.levelList.pictures.value[level.id];
  const terms = needs.drives.terms();
  const hash =
    sketch?.reverse === terms.reverse && sketch.mirror === terms.mirror ? outline?.hashes[terms.rules] : undefined;
  const record = needs.records.lapRecord(level, terms, hash);
  const medal = needs.records.medal(level, terms, hash);
  const { difficulty } = level;
  const races = needs.levelList.races(level);
  const chosen = needs.loader.chosen.value?.id === level.id;
  const pass = useRef<HTMLLabelElement>(null);
  // The player's own shelf may be long.
  useLayoutEffect(() => {
    const list = pass.current?.parentElement;
    if (chosen && list && list.scrollHeight > list.clientHeight) pass.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <label ref={pass} class="pass">
      <input type="radio" name="track" checked={chosen} onChange={() => needs.launcher.choose(level)} />
      <span class="view">{picture && <Pixels image={picture} />}</span>
      <span class="stub">
        <small>{menu.gate}</small>
        {gate}
      </span>
      <span class="destination">
        <strong>{level.own && !level.track ? (outline?.name ?? level.name) : level.name}</strong>
        <small>
          {!races && <span class="unfinished">{text.own.unfinished}</span>}
          {races && outline && !record?.outdated && <span>{menu.facts(outline.laps, outline.lapMetres)}</span>}
          {record && <RecordTime record={record} />}
        </small>
      </span>
      {medal && <MedalDisc medal={medal} />}
      {!medal && difficulty !== null && (
        <span class="bars" role="img" aria-label={menu.difficulty(difficulty)}>
          {[1, 2, 3, 4, 5].map((bar) => (
            <i key={bar} class={bar <= difficulty ? "lit" : undefined} />
          ))}
        </span>
      )}
      {outline ? <Shape outline={outline} /> : <span class="shape" />}
    </label>
  );
}

function CupTabs({ needs }: { needs: MenuNeeds }): VNode {
  const { levelList } = needs;
  const show = (cup: number): void => {
    const [first] = levelList.of(cup);
    if (first) void needs.launcher.choose(first);
  };
  return (
    <div class="tabs" role="radiogroup" aria-label={cups.title}>
      {levelList.cups.value.map((cup) => {
        const result = needs.progress.cupResult(
          needs.chooser.choices.value.rules,
          cup,
          needs.chooser.choices.value.skill,
        );
        const begun = needs.cups.underWay.value.some(
          (each) => each.cup === cup && each.rules === needs.chooser.choices.value.rules,
        );
        return (
          <label class={begun ? "chip begun" : "chip"} key={cup}>
            <input type="radio" name="cup" checked={cup === levelList.shown.value} onChange={() => show(cup)} />
            {result && <Trophy place={result.place} />}
            {cupTab(cup)}
          </label>
        );
      })}
    </div>
  );
}

export function TrackList({ needs }: { needs: MenuNeeds }): VNode {
  const { levelList } = needs;
  const cup = levelList.shown.value;
  const levels = levelList.of(cup);
  const gateOf = (level: Level, place: number): string => {
    // The newest is at the top, and each keeps its number as more are made.
    if (cup === OWN_CUP) return text.own.gate(levels.length - place);
    if (!level.own) return menu.gateName(cup, place + 1);
    return level.track ? text.own.linkGate : menu.ownGate;
  };
  return (
    <>
      {levelList.cups.value.some((each) => each !== NO_CUP) && <CupTabs needs={needs} />}
      <div class="passes" role="radiogroup" aria-label={menu.track}>
        {levels.map((level, place) => (
          <BoardingPass key={level.id} needs={needs} level={level} gate={gateOf(level, place)} />
        ))}
      </div>
    </>
  );
}
