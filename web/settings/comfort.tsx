// The controls in Settings for language and comfort.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameSpeed, motion, percentOf, RANGES, type Scale, setMotion, setPercent } from "../kit/comfort.ts";
import { Action, Choice } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import { chooseLanguage, chosenLanguage, firstKnown, LANGUAGES } from "../text/language.ts";

const { access } = text;

export function ScaleSlider({ scale, label }: { scale: Scale; label: string }): VNode {
  const percent = percentOf(scale);
  return (
    <label class="row">
      <span class="caption">{label}</span>
      <input
        type="range"
        {...RANGES[scale]}
        step={10}
        value={percent}
        aria-valuetext={access.percent(percent)}
        onInput={(event) => setPercent(scale, event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{access.percent(percent)}</b>
    </label>
  );
}

export function MotionChoice(): VNode {
  return <Choice label={access.motion} options={access.motions} value={motion.value} onChange={setMotion} />;
}

/** The page loads again only when asked to, so that the list can be stepped through, and no race is lost unawares. */
export function LanguageChoice(): VNode {
  const [inUse] = useState(chosenLanguage);
  const [picked, pick] = useState(inUse);
  return (
    <>
      <label class="row">
        <span class="caption">{access.language}</span>
        <select value={picked ?? ""} onChange={(event) => pick(firstKnown([event.currentTarget.value]))}>
          <option value="">{access.automatic}</option>
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {picked !== inUse && <Action onClick={() => chooseLanguage(picked)}>{access.apply}</Action>}
      <small>{access.modelMade}</small>
    </>
  );
}

/** For the menu. */
export function SlowedReminder(): VNode | null {
  if (gameSpeed.value === 1) return null;
  return (
    <div class="reminder">
      <span>{access.slowed(access.percent(percentOf("gameSpeed")))}</span>
      <Action onClick={() => setPercent("gameSpeed", 100)}>{access.fullSpeed}</Action>
    </div>
  );
}
