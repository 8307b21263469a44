// The first screen: where to go on one board and what to drive on another, with bots racing between them.
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LIMITS, MODE_ROWS } from "../engine/exports.ts";
import { FullScreenButton } from "../kit/fullscreen.tsx";
import { Action, Board, Choice, FileButton, Flaps, KeyLegend, Ratings, Toggle } from "../kit/parts.tsx";
import { NO_CUP, OWN_CUP, TRACK_FILES } from "../levels/level.ts";
import { TrackActions } from "../library/track-actions.tsx";
import { GhostChoice } from "../play/ghost-parts.tsx";
import { Targets } from "../play/prizes.tsx";
import { FILE_ENDING } from "../replay/replays.ts";
import { SlowedReminder } from "../settings/comfort.tsx";
import { entry, text } from "../text/index.ts";
import type { MenuNeeds } from "./needs.ts";
import { SavedCups } from "./saved-cups.tsx";
import { TrackList } from "./track-list.tsx";

const { menu, cups, garage } = text;

function Garage({ needs }: { needs: MenuNeeds }): VNode {
  const { cart, rules } = needs.chooser.choices.value;
  const cards = useMemo(() => needs.engine.shippedCarts(rules), [needs, rules]);
  const card = cards.find(({ name }) => name === cart);
  return (
    <div class="garage">
      <Choice
        label={
          needs.party.size.value > 1 && needs.chooser.choices.value.mode !== "trial"
            ? text.party.rivalsCart
            : garage.title
        }
        options={Object.fromEntries(cards.map(({ name }) => [name, entry(garage.carts, name)?.name ?? name]))}
        value={cart}
        onChange={(value) => needs.launcher.change({ cart: value })}
      />
      <p class="about">
        {entry(garage.carts, cart)?.about} {rules === "rush" && entry(garage.withBags, cart)}
      </p>
      <Ratings card={card} rules={rules} />
    </div>
  );
}

function Options({ needs }: { needs: MenuNeeds }): VNode {
  const choices = needs.chooser.choices.value;
  const { mode, skill, carts } = choices;
  const alone = !MODE_ROWS[mode].bots;
  const outline = needs.levelList.sketches.value[needs.loader.chosen.value?.id ?? ""]?.outline;
  const room = Math.min(LIMITS.carts, outline?.gridPlaces ?? LIMITS.carts);
  const toggle = (name: "reverse" | "mirror" | "items" | "mixedField", disabled = false): VNode => (
    <Toggle
      label={menu[name]}
      checked={name === "items" ? needs.drives.terms().items : choices[name]}
      disabled={disabled}
      onChange={(value) => needs.launcher.change({ [name]: value })}
    />
  );
  return (
    <div class="options">
      <Choice
        label={menu.rules}
        options={menu.ruleSets}
        value={choices.rules}
        onChange={(rules) => needs.launcher.change({ rules })}
      />
      <p class="about">{menu.aboutRules[choices.rules]}</p>
      {!alone && (
        <Choice
          label={menu.skill}
          options={menu.skills}
          value={skill}
          onChange={(to) => needs.launcher.change({ skill: to })}
        />
      )}
      {!alone && MODE_ROWS[mode].carts === 0 && (
        <label class="row">
          <span class="caption">{menu.carts}</span>
          <input
            type="range"
            min={2}
            max={room}
            value={carts}
            onInput={(event) => needs.launcher.change({ carts: event.currentTarget.valueAsNumber })}
          />
          <b aria-hidden="true">{Math.min(carts, room)}</b>
        </label>
      )}
      {mode === "trial" && <GhostChoice needs={needs} course={needs.loader.work.value ? null : needs.loader.course} />}
      <div class="chips">
        {toggle("reverse")}
        {toggle("mirror")}
        {toggle("items", MODE_ROWS[mode].alwaysItems)}
        {toggle("mixedField", alone)}
      </div>
    </div>
  );
}

/** What the chosen mode is, or what it asks for on the chosen track. */
function Briefing({ needs }: { needs: MenuNeeds }): VNode {
  const { mode, rules } = needs.chooser.choices.value;
  const level = needs.loader.chosen.value;
  const outline = needs.loop.outline.value;
  if (mode === "trial" && level && needs.loader.course && outline && !needs.loader.work.value)
    return (
      <Targets
        needs={needs}
        outline={outline}
        won={needs.records.medal(level, needs.drives.terms(), outline.hashes[rules])}
      />
    );
  if (mode === "cup" && needs.cups.saved(needs.levelList.shown.value, needs.chooser.choices.value))
    return <p>{cups.goesOn}</p>;
  if (mode === "cup" && level?.cup === OWN_CUP && needs.levelList.races(level))
    return <p>{text.own.aboutCup(needs.cups.lineUp(OWN_CUP, level).length)}</p>;
  return <p>{mode === "cup" && needs.levelList.shown.value === NO_CUP ? cups.notACup : menu.about[mode]}</p>;
}

/** For a player whose progress is from before there were rule sets, until they have chosen one or dismissed it. */
function WhereClassicIs({ needs: { progress, launcher } }: { needs: MenuNeeds }): VNode | null {
  if (!progress.hasClassicFromVersion1() || progress.setting("rules", "") !== "") return null;
  return (
    <div class="reminder" role="status">
      <span>{menu.classicKept}</span>
      <Action onClick={() => launcher.change({ rules: "classic" })}>{menu.playClassic}</Action>
      <Action onClick={() => launcher.change({ rules: "rush" })}>{text.dismiss}</Action>
    </div>
  );
}

function Reminders({ needs }: { needs: MenuNeeds }): VNode {
  return (
    <>
      <WhereClassicIs needs={needs} />
      <SavedCups
        cups={needs.cups}
        shown={needs.levelList.shown.value}
        onContinue={(cup) => needs.launcher.driveCup(cup)}
      />
      <SlowedReminder />
      {needs.bench.changed.value && (
        <div class="reminder">
          <span>{text.bench.reminder}</span>
          <Action onClick={() => needs.bench.reset()}>{text.bench.defaults}</Action>
        </div>
      )}
    </>
  );
}

interface MenuProps {
  needs: MenuNeeds;
  /** Who is playing together. */
  children: ComponentChildren;
  onBench(): void;
  onFiles(files: File[]): void;
}

export function Menu({ needs, children, onBench, onFiles }: MenuProps): VNode {
  const level = needs.loader.chosen.value;
  const unfinished = level?.track?.kept && !needs.levelList.races(level);
  return (
    <Board kind="menu" label={text.title}>
      <section class="where">
        <header>
          <h1>
            <Flaps>{text.title}</Flaps>
          </h1>
          <p>{text.tagline}</p>
        </header>
        <div class="modes">
          <Choice
            label={menu.mode}
            options={menu.modes}
            value={needs.chooser.choices.value.mode}
            onChange={(mode) => needs.launcher.change({ mode })}
          />
          <Briefing needs={needs} />
        </div>
        <TrackList needs={needs} />
        {level?.own && <TrackActions needs={needs} level={level} />}
        {children}
        <Reminders needs={needs} />
        <div class="launch">
          <Action primary shortcut={text.keys.enter} onClick={() => needs.launcher.race()}>
            {unfinished ? text.own.finish : menu.race}
          </Action>
        </div>
      </section>
      <section class="what">
        <Garage needs={needs} />
        <Options needs={needs} />
        <div class="actions">
          <Action onClick={() => needs.launcher.edit({ kind: "last" })}>{text.editor.title}</Action>
          {needs.party.size.value < 2 && (
            <Action onClick={() => needs.navigation.open("party")}>{text.party.title}</Action>
          )}
          <Action onClick={() => needs.navigation.open("settings")}>{text.settings.title}</Action>
          <Action onClick={onBench}>{text.bench.title}</Action>
          <Action onClick={() => needs.navigation.open("recent")}>{text.replay.recent}</Action>
          <FullScreenButton />
        </div>
        <FileButton label={menu.open} hint={menu.openHint} accept={TRACK_FILES} onFiles={onFiles} />
        <FileButton
          label={text.replay.open}
          accept={FILE_ENDING}
          onFiles={([file]) => file && void needs.replays.openFile(file)}
        />
        <KeyLegend />
      </section>
    </Board>
  );
}
