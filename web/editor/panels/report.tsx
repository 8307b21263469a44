// What the inspector and the bots say of the track.
import type { VNode } from "preact";
import type { Problem } from "../../engine/exports.ts";
import { MedalDisc } from "../../play/prizes.tsx";
import { MEDALS } from "../../progress/index.ts";
import { text } from "../../text/index.ts";
import type { Editor } from "../editor.ts";
import { distance } from "../geometry.ts";
import type { Edit } from "../open-document.ts";
import { words } from "../text.ts";
import { Button } from "./controls.tsx";

const { report } = words;
/** Enough to see what is wrong, in the screen's pixels. */
const LEAST_PIXELS_PER_METRE = 6;

/** A page that is still blank has nothing wrong with it. */
export function problemsOf(editor: Editor): Problem[] {
  const { preview } = editor;
  return editor.blank.value && preview.survey.value ? [] : preview.problems.value;
}

type Standing = "blank" | "checking" | "unfinished" | "lapping" | "warnings" | "ready";

export function standingOf(editor: Editor): Standing {
  const { preview } = editor;
  const problems = problemsOf(editor);
  if (editor.blank.value) return "blank";
  if (!preview.current.value) return "checking";
  if (problems.some(({ severity }) => severity === "error")) return "unfinished";
  if (!preview.bots.report.value?.problems) return "lapping";
  return problems.length > 0 ? "warnings" : "ready";
}

function show(editor: Editor, place: number, { pixel }: Problem): void {
  const { doc, viewport } = editor;
  editor.problem.value = place;
  if (!pixel) return;
  editor.drawerOpen.value = false;
  viewport.lookAt(pixel, Math.max(viewport.view.value.zoom, LEAST_PIXELS_PER_METRE / doc.pixels(1)));
}

/** For the problems that one click can settle. */
function Remedy({ editor, problem: { code, pixel } }: { editor: Editor; problem: Problem }): VNode | null {
  const { doc, preview } = editor;
  const stray = pixel && doc.things.value.find((thing) => thing.kind !== "start" && distance(thing, pixel) < 1);
  const offer = (label: string, edit: Edit): VNode => (
    <div class="editor-buttons">
      <Button label={label} disabled={!preview.current.value} onClick={() => doc.edit(edit)} />
    </div>
  );
  if (pixel && (code === "shortcut" || code === "ambiguous_lap"))
    return offer(report.allow, (document) => document.addThing("fork", pixel, null));
  return stray ? offer(words.panel.remove, (document) => document.removeThing(stray.id)) : null;
}

function Figures({ editor: { preview } }: { editor: Editor }): VNode | null {
  const outline = preview.survey.value?.track?.outline;
  const bots = preview.bots.report.value;
  if (!outline?.closed) return null;
  return (
    <>
      <dl>
        <div>
          <dt class="caption">{report.length}</dt>
          <dd data-testid="lap-length">{words.metres(Math.round(outline.lapMetres))}</dd>
        </div>
        <div>
          <dt class="caption">{report.lapTime}</dt>
          <dd data-testid="bot-lap">{bots?.medals?.at(-1) ?? "-:--.--"}</dd>
        </div>
      </dl>
      {bots && (
        <ol class="targets" data-testid="targets" aria-label={report.medals}>
          {MEDALS.map((medal, i) => (
            <li key={medal}>
              <MedalDisc medal={medal} />
              {bots.medals?.[i] ?? "-:--.--"}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Layers({ editor }: { editor: Editor }): VNode | null {
  const { toolbox } = editor;
  const box = (label: string, checked: boolean, set: (shown: boolean) => void): VNode => (
    <label>
      <input type="checkbox" checked={checked} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
  if (!editor.preview.survey.value?.track) return null;
  return (
    <div class="editor-layers">
      {box(report.scenery, toolbox.showsScenery.value, (shown) => editor.showScenery(shown))}
      {box(report.line, toolbox.showsLine.value, (shown) => {
        toolbox.showsLine.value = shown;
      })}
    </div>
  );
}

export function Report({ editor }: { editor: Editor }): VNode {
  const standing = standingOf(editor);
  return (
    <section class={`editor-report ${standing}`} aria-label={report.title}>
      <h2>
        <i class={`editor-lamp ${standing}`} />
        <span data-testid="standing">{report.standings[standing]}</span>
      </h2>
      <ol class="editor-problems" aria-live="polite">
        {problemsOf(editor).map((problem, i) => (
          <li key={i}>
            <button type="button" aria-current={editor.problem.value === i} onClick={() => show(editor, i, problem)}>
              <span class={`pin ${problem.severity}`}>{i + 1}</span>
              <span>
                <span class="caption">{text.inspector.severities[problem.severity]}</span>{" "}
                <span data-testid="problem">{problem.message}</span>
              </span>
            </button>
            <Remedy editor={editor} problem={problem} />
          </li>
        ))}
      </ol>
      <Figures editor={editor} />
      <Layers editor={editor} />
    </section>
  );
}
