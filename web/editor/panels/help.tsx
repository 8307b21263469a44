// What stands in for a manual: the invitation on a blank page, a line about the tool in hand, and the list of keys.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text/index.ts";
import type { Editor } from "../editor.ts";
import { words } from "../text.ts";
import { curveInHand } from "../tools/handles.ts";
import { TOOL_KEYS } from "../tools/keys.ts";
import { drawStarter, STARTERS } from "../tools/road-tool.ts";
import { TOOLS } from "../tools/toolbox.ts";
import { Button } from "./controls.tsx";

const { hints, keys, welcome } = words;

export const CONTROL = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : keys.control;

export function Welcome({ editor }: { editor: Editor }): VNode | null {
  if (editor.underlay.card.value?.picture) return null;
  if (!editor.blank.value || editor.scribble.value.length > 0 || editor.toolbox.tool.value !== "road") return null;
  return (
    <div class="editor-welcome">
      <svg viewBox="0 0 300 200" preserveAspectRatio="none" aria-hidden="true">
        <path
          pathLength={100}
          d="M60 178C12 174 6 120 18 78S70 8 116 20s58 14 92 4 84 14 82 66-22 92-74 88-50-12-78-10-46 12-78 10Z"
        />
      </svg>
      <div class="plate">
        <h2>{welcome.title}</h2>
        <p>{welcome.how}</p>
        <div class="editor-buttons">
          {(Object.keys(STARTERS) as (keyof typeof STARTERS)[]).map((shape) => (
            <Button
              key={shape}
              icon={shape}
              label={welcome.starters[shape]}
              onClick={() => drawStarter(editor, shape)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

function hintOf(editor: Editor): string {
  const { doc, toolbox } = editor;
  const tool = toolbox.tool.value;
  const curve = curveInHand(editor);
  const selected = doc.selected.value;
  if (curve === 0) return doc.curves.value.length > 0 ? hints.openLap : hints.noLap;
  if (curve !== null) return hints.sideRoad;
  if (selected) return selected.kind === "traffic" ? hints.stop : hints[selected.kind];
  const thing = toolbox.thing.value;
  if (tool === "place" && thing in hints.things) return hints.things[thing as keyof typeof hints.things];
  return hints[tool];
}

export function Hint({ editor }: { editor: Editor }): VNode {
  return (
    <p id="editor-hint" class="editor-hint">
      {hintOf(editor)}
    </p>
  );
}

export function KeyList({ onClose }: { onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { does, shift } = keys;
  const rows: [string, ...string[]][] = [
    ...TOOLS.map((tool): [string, string] => [words.tools[tool], TOOL_KEYS[tool]]),
    [does.test, "T"],
    [does.back, text.keys.escape],
    [words.raceBots, `${shift} T`],
    [words.undo, `${CONTROL} Z`],
    [words.redo, `${CONTROL} Y`, `${CONTROL} ${shift} Z`],
    [does.pan, text.keys.space, keys.middleButton],
    [does.zoom, keys.wheel, "+", "−"],
    [words.fit, "F", "0"],
    [does.size, "[", "]", ",", "."],
    [does.square, shift],
    [does.erase, keys.rightButton],
    [does.next, "N", `${shift} N`],
    [does.nudge, "←", "↑", "↓", "→"],
    [does.turn, "R", `${shift} R`],
    [words.panel.duplicate, `${CONTROL} D`],
    [words.panel.remove, keys.remove],
    [does.enter, text.keys.enter],
  ];
  return (
    <dialog ref={dialog} class="board editor-keys" aria-label={keys.title} onClose={onClose}>
      <header>
        <h2>{keys.title}</h2>
        <Button icon="close" kind="bare" label={text.close} onClick={() => dialog.current?.close()} />
      </header>
      <dl tabIndex={0}>
        {rows.map(([action, ...names]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
