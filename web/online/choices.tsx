// What is chosen in a lobby: one's own cart, and the race, which the host sets and a public room votes on.
import type { VNode } from "preact";
import { LIMITS } from "../engine/exports.ts";
import { Shape } from "../kit/map.tsx";
import { Action, Choice, FileButton, Toggle } from "../kit/parts.tsx";
import { cupTab } from "../levels/cup-names.ts";
import { shippedId, TRACK_FILES } from "../levels/level.ts";
import { broughtLevel } from "../library/brought.ts";
import { surpriseLevel } from "../library/generated.ts";
import { looksOf, wear } from "../play/looks.ts";
import { SenderName } from "../replay/link-parts.tsx";
import { entry, text } from "../text/index.ts";
import type { Lobby } from "./protocol.ts";
import { words } from "./text.ts";
import type { Visit } from "./visit.ts";

const { menu } = text;

interface Props {
  visit: Visit;
  lobby: Lobby;
}

function Select(props: {
  label: string;
  value: string;
  options: [string, string][];
  onChange(value: string): void;
}): VNode {
  return (
    <label>
      <span class="caption">{props.label}</span>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function OwnChoices({ visit: { needs } }: Props): VNode {
  const { chooser, career, progress, party } = needs;
  const liveries = career.rewards.filter(({ kind, stars }) => kind === "livery" && stars <= career.total.value);
  return (
    <div class="own-choices">
      <SenderName progress={progress} />
      {party.size.value < 2 && (
        <Select
          label={words.cart}
          value={chooser.choices.value.cart}
          options={chooser.cartNames.map((cart) => [cart, entry(text.garage.carts, cart)?.name ?? cart])}
          onChange={(cart) => chooser.change({ cart })}
        />
      )}
      {liveries.length > 1 && (
        <Select
          label={words.livery}
          value={looksOf(progress).livery}
          options={liveries.map(({ name }, i) => [i > 0 ? name : "", entry(text.career.rewards, name) ?? name])}
          onChange={(name) => wear(progress, "livery", name)}
        />
      )}
    </div>
  );
}

function Ballot({ visit, lobby }: Props): VNode {
  const nameOf = (id: string): string =>
    visit.needs.levelList.levels.value.find((level) => shippedId(level) === id)?.name ?? id;
  const votes = (id: string): number => lobby.members.filter(({ vote }) => vote === id).length;
  return (
    <div class="ballot" role="radiogroup" aria-label={words.vote}>
      <span class="caption">{words.vote}</span>
      {lobby.ballot.map((id) => (
        <label key={id} class="chip">
          <input
            type="radio"
            name="vote"
            checked={visit.self.value?.vote === id}
            onChange={() => visit.connection.send("vote", id)}
          />
          {nameOf(id)} <b>{votes(id)}</b>
        </label>
      ))}
    </div>
  );
}

function HostChoices({ visit, lobby: { terms, track } }: Props): VNode {
  const { levelList, engine } = visit.needs;
  const levels = levelList.levels.value.filter((level) => levelList.races(level));
  const current = levels.find((level) =>
    track?.id ? shippedId(level) === track.id : level.id === visit.course.level?.id,
  );
  const turn = (name: "reverse" | "mirror"): VNode => (
    <Toggle
      label={menu[name]}
      checked={track?.options[name] ?? false}
      onChange={(on) => visit.offer(visit.course.level, { [name]: on })}
    />
  );
  return (
    <>
      <select
        aria-label={words.track}
        value={current?.id}
        onChange={({ currentTarget }) => visit.offer(levels.find(({ id }) => id === currentTarget.value))}
      >
        {levelList.cups.value.map((cup) => (
          <optgroup key={cup} label={cupTab(cup)}>
            {levels.map(
              (level) =>
                level.cup === cup && (
                  <option key={level.id} value={level.id}>
                    {level.name}
                  </option>
                ),
            )}
          </optgroup>
        ))}
      </select>
      <div class="other-tracks">
        <Action onClick={() => visit.offer(surpriseLevel(engine))}>{text.door.surprise}</Action>
        <FileButton label={menu.open} accept={TRACK_FILES} onFiles={(files) => visit.offer(broughtLevel(files))} />
      </div>
      <Choice
        label={menu.mode}
        options={{ race: menu.modes.race, elimination: menu.modes.elimination }}
        value={terms.mode}
        onChange={(mode) => visit.setTerms({ mode })}
      />
      <Choice
        label={menu.rules}
        options={menu.ruleSets}
        value={terms.rules}
        onChange={(rules) => visit.setTerms({ rules })}
      />
      <Choice
        label={menu.skill}
        options={menu.skills}
        value={terms.skill}
        onChange={(skill) => visit.setTerms({ skill })}
      />
      <label class="row">
        <span class="caption">{menu.carts}</span>
        <input
          type="range"
          min={2}
          max={LIMITS.carts}
          value={terms.carts}
          onInput={(event) => visit.setTerms({ carts: event.currentTarget.valueAsNumber })}
        />
        <b aria-hidden="true">{terms.carts}</b>
      </label>
      <div class="chips">
        <Toggle label={words.contact} checked={terms.contact} onChange={(contact) => visit.setTerms({ contact })} />
        {turn("reverse")}
        {turn("mirror")}
      </div>
    </>
  );
}

export function RaceChoices({ visit, lobby }: Props): VNode {
  const { terms, track } = lobby;
  const shown = visit.needs.loop.outline.value;
  const outline = track && shown?.hashes[track.rules] === track.hash ? shown : null;
  const facts = [
    outline && menu.facts(outline.laps, outline.lapMetres),
    menu.modes[terms.mode],
    menu.ruleSets[terms.rules],
    track?.options.reverse && menu.reverse,
    track?.options.mirror && menu.mirror,
    terms.contact && words.contact,
  ];
  return (
    <section class="race-choices" aria-label={words.track}>
      <div class="chosen-track">
        {outline ? <Shape outline={outline} /> : <i class="shape" />}
        <div>
          <h3 data-testid="room-track">{track?.name ?? text.loading}</h3>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </div>
      </div>
      {lobby.host === null && <Ballot visit={visit} lobby={lobby} />}
      {visit.hosting.value && <HostChoices visit={visit} lobby={lobby} />}
    </section>
  );
}
