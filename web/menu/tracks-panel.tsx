// The next race: its mode, its track and its options.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LIMITS, MODE_ROWS } from "../engine/exports.ts";
import { Action, Choice, FileButton, Toggle } from "../kit/parts.tsx";
import { NO_CUP, OWN_CUP, TRACK_FILES } from "../levels/level.ts";
import { surpriseLevel } from "../library/generated.ts";
import { TrackActions } from "../library/track-actions.tsx";
import { GhostChoice } from "../play/ghost-parts.tsx";
import { Targets } from "../play/prizes.tsx";
import { text } from "../text/index.ts";
import type { MenuNeeds } from "./needs.ts";
import { SavedCups } from "./saved-cups.tsx";
import { TrackList } from "./track-list.tsx";

const { menu, cups } = text;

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

interface PanelProps {
  needs: MenuNeeds;
  /** Whether there are leaderboards. */
  boards: boolean;
  onFiles(files: File[]): void;
}

export function TracksPanel({ needs, boards, onFiles }: PanelProps): VNode {
  const { launcher, levelList } = needs;
  const level = needs.loader.chosen.value;
  useLayoutEffect(() => launcher.prepareMenu(), [launcher]);
  const surprise = (): void => {
    const made = surpriseLevel(needs.engine);
    // A second press draws again, in place of the first.
    levelList.levels.value = levelList.levels.value.filter(({ id }) => !id.startsWith("generated/"));
    levelList.receive(made);
    void launcher.choose(made);
  };
  return (
    <>
      <WhereClassicIs needs={needs} />
      <div class="modes">
        <Choice
          label={menu.mode}
          options={menu.modes}
          value={needs.chooser.choices.value.mode}
          onChange={(mode) => launcher.change({ mode })}
        />
        <Briefing needs={needs} />
      </div>
      <TrackList needs={needs} />
      {level?.own && <TrackActions needs={needs} level={level} />}
      <SavedCups cups={needs.cups} shown={levelList.shown.value} onContinue={(cup) => launcher.driveCup(cup)} />
      <Options needs={needs} />
      <div class="other-tracks">
        {boards && level && !level.own && (
          <Action onClick={() => needs.navigation.open("leaderboard")}>{text.door.leaderboard}</Action>
        )}
        <Action onClick={surprise}>{text.door.surprise}</Action>
        <FileButton label={menu.open} hint={menu.openHint} accept={TRACK_FILES} onFiles={onFiles} />
        <FileButton label={menu.camera} accept="image/*" camera onFiles={onFiles} />
      </div>
    </>
  );
}
