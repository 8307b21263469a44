// The first screen: where to go on one board and what to drive on another, with bots racing between them.
import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import { useRestingPlace } from "../app/tab.ts";
import { FullScreenButton } from "../kit/fullscreen.tsx";
import { Action, Board, Choice, FileButton, Flaps, KeyLegend, Ratings, Toggle } from "../kit/parts.tsx";
import { TRACK_FILES } from "../levels/level.ts";
import { NO_CUP, OWN_CUP } from "../levels/level-list.ts";
import { TrackActions } from "../library/track-actions.tsx";
import { GhostChoice } from "../play/ghost-parts.tsx";
import { Targets } from "../play/prizes.tsx";
import { FILE_ENDING } from "../replay/replays.ts";
import { SlowedReminder } from "../settings/comfort.tsx";
import { entry, text } from "../text/index.ts";
import { SavedCups } from "./saved-cups.tsx";
import { TrackList } from "./track-list.tsx";

const MOST_CARTS = 12;
const { menu, cups, garage } = text;

function Garage({ app }: { app: App }): VNode {
  const { cart } = app.choices.value;
  const card = app.carts.find(({ name }) => name === cart);
  return (
    <div class="garage">
      <Choice
        label={app.party.size.value > 1 && app.choices.value.mode !== "trial" ? text.party.rivalsCart : garage.title}
        options={Object.fromEntries(app.carts.map(({ name }) => [name, entry(garage.carts, name)?.name ?? name]))}
        value={cart}
        onChange={(value) => app.change({ cart: value })}
      />
      <p class="about">{entry(garage.carts, cart)?.about}</p>
      <Ratings card={card} />
    </div>
  );
}

function Options({ app }: { app: App }): VNode {
  const choices = app.choices.value;
  const { mode, skill, carts } = choices;
  const alone = mode === "practice" || mode === "trial";
  const outline = app.levelList.sketches.value[app.chosen.value?.id ?? ""]?.outline;
  const room = Math.min(MOST_CARTS, outline?.gridPlaces ?? MOST_CARTS);
  const toggle = (name: "reverse" | "mirror" | "items" | "mixedField", disabled = false): VNode => (
    <Toggle
      label={menu[name]}
      checked={name === "items" ? app.terms().items : choices[name]}
      disabled={disabled}
      onChange={(value) => app.change({ [name]: value })}
    />
  );
  return (
    <div class="options">
      {!alone && (
        <Choice label={menu.skill} options={menu.skills} value={skill} onChange={(to) => app.change({ skill: to })} />
      )}
      {!alone && mode !== "cup" && (
        <label class="row">
          <span class="caption">{menu.carts}</span>
          <input
            type="range"
            min={2}
            max={room}
            value={carts}
            onInput={(event) => app.change({ carts: event.currentTarget.valueAsNumber })}
          />
          <b aria-hidden="true">{Math.min(carts, room)}</b>
        </label>
      )}
      {mode === "trial" && <GhostChoice app={app} course={app.work.value ? null : app.course} />}
      <div class="chips">
        {toggle("reverse")}
        {toggle("mirror")}
        {toggle("items", mode === "trial")}
        {toggle("mixedField", alone)}
      </div>
    </div>
  );
}

/** What the chosen mode is, or what it asks for on the chosen track. */
function Briefing({ app }: { app: App }): VNode {
  const { mode } = app.choices.value;
  const level = app.chosen.value;
  const outline = app.loop.outline.value;
  if (mode === "trial" && level && app.course && outline && !app.work.value)
    return <Targets app={app} outline={outline} won={app.records.medal(level, app.terms(), outline.hash)} />;
  if (mode === "cup" && app.cups.saved(app.levelList.shown.value, app.choices.value)) return <p>{cups.goesOn}</p>;
  if (mode === "cup" && level?.cup === OWN_CUP && app.levelList.races(level))
    return <p>{text.own.aboutCup(app.cups.lineUp(OWN_CUP, level).length)}</p>;
  return <p>{mode === "cup" && app.levelList.shown.value === NO_CUP ? cups.notACup : menu.about[mode]}</p>;
}

function Reminders({ app }: { app: App }): VNode {
  const party = app.party.size.value > 1 && app.party.screens.value;
  return (
    <>
      {party && <party.PartyLine app={app} />}
      <SavedCups
        cups={app.cups}
        rules={app.choices.value.rules}
        shown={app.levelList.shown.value}
        onContinue={(cup) => app.driveCup(cup)}
      />
      <SlowedReminder />
      {app.bench.changed.value && (
        <div class="reminder">
          <span>{text.bench.reminder}</span>
          <Action onClick={() => app.bench.reset()}>{text.bench.defaults}</Action>
        </div>
      )}
    </>
  );
}

export function Menu({ app }: { app: App }): VNode {
  useRestingPlace();
  const level = app.chosen.value;
  const unfinished = level?.track?.kept && !app.levelList.races(level);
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
            value={app.choices.value.mode}
            onChange={(mode) => app.change({ mode })}
          />
          <Briefing app={app} />
        </div>
        <TrackList app={app} />
        {level?.own && <TrackActions app={app} level={level} />}
        <Reminders app={app} />
        <div class="launch">
          <Action primary shortcut={text.keys.enter} onClick={() => app.race()}>
            {unfinished ? text.own.finish : menu.race}
          </Action>
        </div>
      </section>
      <section class="what">
        <Garage app={app} />
        <Options app={app} />
        <div class="actions">
          <Action onClick={() => app.own.edit({ kind: "last" })}>{text.editor.title}</Action>
          {app.party.size.value < 2 && <Action onClick={() => app.party.open()}>{text.party.title}</Action>}
          <Action onClick={() => app.show("settings")}>{text.settings.title}</Action>
          <Action onClick={() => app.toggleBench()}>{text.bench.title}</Action>
          <FullScreenButton />
        </div>
        <FileButton label={menu.open} hint={menu.openHint} accept={TRACK_FILES} onFiles={(files) => app.open(files)} />
        <FileButton
          label={text.replay.open}
          accept={FILE_ENDING}
          onFiles={([file]) => file && void app.replays.openFile(file)}
        />
        <KeyLegend />
      </section>
    </Board>
  );
}
