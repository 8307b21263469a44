// The editor's keys. Letters go by what is printed on them, since they stand for words.
import { PadKeyEvent, within } from "../../input/keyboard.ts";
import type { Editor } from "../editor.ts";
import { finishCurve } from "./road-tool.ts";
import { duplicateSelected, nudge, removeSelected, selectNext, turnBy, widenBy } from "./selection.ts";
import type { Tool } from "./toolbox.ts";
import { press } from "./tools.ts";

export const TOOL_KEYS: Record<Tool, string> = {
  move: "V",
  road: "P",
  brush: "B",
  line: "L",
  fill: "G",
  eraser: "E",
  place: "O",
  traffic: "M",
};
export const ZOOM_STEP = 1.4;

const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])";

type Keys = Record<string, (() => unknown) | undefined>;

/** On a keyboard without Latin letters, the letter that the key has on an American one. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith("Key") ? code.slice(3) : key.toUpperCase();
}

function withControl(editor: Editor, shift: boolean): Keys {
  const { doc, viewport } = editor;
  return {
    Z: () => (shift ? doc.redo() : doc.undo()),
    Y: () => doc.redo(),
    D: () => duplicateSelected(editor),
    S: () => editor.draft.flush(),
    "+": () => viewport.zoomBy(ZOOM_STEP),
    "=": () => viewport.zoomBy(ZOOM_STEP),
    "-": () => viewport.zoomBy(1 / ZOOM_STEP),
    "0": () => editor.fit(),
  };
}

function backOut(editor: Editor): void {
  editor.gestures.cancel();
  editor.extending.value = null;
  editor.doc.selection.value = null;
  editor.problem.value = null;
  editor.drawerOpen.value = false;
}

function alone(editor: Editor, shift: boolean): Keys {
  const { "+": zoomIn, "-": zoomOut, "0": fit } = withControl(editor, shift);
  const tools = Object.entries(TOOL_KEYS).map(([tool, key]) => [key, () => editor.choose(tool as Tool)]);
  return {
    ...Object.fromEntries(tools),
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    "0": fit,
    F: fit,
    T: () => (shift ? editor.drives.race() : editor.drives.test()),
    R: () => turnBy(editor, shift ? -15 : 15),
    N: () => selectNext(editor, shift ? -1 : 1),
    "[": () => widenBy(editor, -1),
    "]": () => widenBy(editor, 1),
    ",": () => widenBy(editor, -1),
    ".": () => widenBy(editor, 1),
    "?": () => {
      editor.sheet.value = "keys";
    },
    Delete: () => removeSelected(editor),
    Backspace: () => removeSelected(editor),
    Escape: () => backOut(editor),
  };
}

/** Those that a control which has the focus may have its own use for. */
function onTheMap(editor: Editor, event: KeyboardEvent): Keys {
  const { viewport } = editor;
  const step = event.shiftKey ? 10 : 1;
  const click = (): void => {
    const reach = 1 / viewport.view.value.zoom;
    press(
      editor,
      { ...viewport.toPicture(viewport.middle), reach, shift: false, alt: false, erasing: false },
      false,
    )?.end?.(false);
  };
  const arrows: Keys = {
    ArrowLeft: () => nudge(editor, { x: -step, y: 0 }),
    ArrowRight: () => nudge(editor, { x: step, y: 0 }),
    ArrowUp: () => nudge(editor, { x: 0, y: -step }),
    ArrowDown: () => nudge(editor, { x: 0, y: step }),
  };
  if (within(event, "input")) return {};
  if (within(event, "button, summary")) return arrows;
  return { ...arrows, Enter: () => editor.gestures.busy || finishCurve(editor) || click() };
}

/** No key goes on to the game, which listens on the window. */
export function listenForKeys(editor: Editor, signal: AbortSignal): void {
  const grab = (grabbing: boolean): void => {
    editor.gestures.grabbing.value = grabbing;
  };
  const keyDown = (event: KeyboardEvent): void => {
    // A pad cannot draw, but goes from button to button as it does in a menu.
    if (event instanceof PadKeyEvent) return;
    event.stopPropagation();
    if (within(event, "dialog") || editor.sheet.value) return;
    if (within(event, TYPED_IN)) {
      if (event.key === "Escape" || event.key === "Enter") document.querySelector<HTMLElement>(".editor-map")?.focus();
      return;
    }
    // With the pointer on the map, Space pans, whichever button was pressed last.
    if (event.key === " " && (editor.cursor.value || !within(event, "button, input, summary"))) {
      event.preventDefault();
      document.querySelector<HTMLElement>(".editor-map")?.focus();
      grab(true);
    }
    // AltGr, which some keyboards need for brackets, comes as Ctrl and Alt together.
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    const { shiftKey } = event;
    const keys = control ? withControl(editor, shiftKey) : { ...alone(editor, shiftKey), ...onTheMap(editor, event) };
    const name = nameOf(event);
    const action = event.altKey && /^([A-Z]$|Arrow)/.test(name) ? undefined : keys[name];
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", keyDown, { signal });
  document.addEventListener("keyup", (event) => [" ", "Meta"].includes(event.key) && grab(false), { signal });
  addEventListener("blur", () => grab(false), { signal });
}
