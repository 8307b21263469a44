// The editor's screen. lazy-screen.tsx loads this, and with it all the rest.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Action } from "../kit/parts.tsx";
import { MyTracks, SaveState, SendPanel } from "../library/index.ts";
import { closeEditor } from "../library/needs.ts";
import { text } from "../text/index.ts";
import type { Editor } from "./editor.ts";
import type { Sheet } from "./editor-state.ts";
import { TrackMap } from "./map/map.tsx";
import { Button, Option } from "./panels/controls.tsx";
import { CONTROL, Hint, KeyList, Welcome } from "./panels/help.tsx";
import { Icon } from "./panels/icons.tsx";
import { Report, standingOf } from "./panels/report.tsx";
import { ToolPanel } from "./panels/tool-panel.tsx";
import { TrackPanel } from "./panels/track-panel.tsx";
import { words } from "./text.ts";
import { listenForKeys, TOOL_KEYS, ZOOM_STEP } from "./tools/keys.ts";
import { TOOLS } from "./tools/toolbox.ts";
import "./editor.css";
import "./panels/panels.css";

export { Editor } from "./editor.ts";

interface Props {
  editor: Editor;
}

function opener(editor: Editor, sheet: Sheet | null): () => void {
  return () => {
    editor.gestures.cancel();
    editor.sheet.value = sheet;
  };
}

function History({ editor: { doc } }: Props): VNode {
  return (
    <>
      <Button
        icon="undo"
        kind="bare"
        label={words.undo}
        shortcut={`${CONTROL} Z`}
        disabled={!doc.canUndo.value}
        onClick={() => doc.undo()}
      />
      <Button
        icon="redo"
        kind="bare"
        label={words.redo}
        shortcut={`${CONTROL} Y`}
        disabled={!doc.canRedo.value}
        onClick={() => doc.redo()}
      />
    </>
  );
}

function TopBar({ editor }: Props): VNode {
  const { needs, draft, drives } = editor;
  const leave = (): void => void draft.flush().then(() => closeEditor(needs));
  return (
    <header class="editor-top">
      <Button icon="back" kind="wide" label={text.pause.menu} onClick={leave} />
      <Button icon="tracks" kind="wide" label={words.myTracks} onClick={opener(editor, "tracks")} />
      <History editor={editor} />
      <div class="editor-saved">
        <SaveState needs={needs} draft={draft} />
      </div>
      <Button icon="send" kind="wide" label={words.send} onClick={opener(editor, "send")} />
      <Button icon="drive" kind="wide" label={words.testDrive} shortcut="T" onClick={() => void drives.test()} />
      <Button
        icon="race"
        kind="wide primary"
        label={words.raceBots}
        shortcut={`${words.keys.shift} T`}
        onClick={() => void drives.race()}
      />
    </header>
  );
}

function Tools({ editor }: Props): VNode {
  return (
    <div class="editor-rail" role="radiogroup" aria-label={words.tool}>
      {TOOLS.map((tool) => (
        <Option
          key={tool}
          group="tool"
          label={words.tools[tool]}
          shortcut={TOOL_KEYS[tool]}
          checked={editor.toolbox.tool.value === tool}
          onChoose={() => editor.choose(tool)}
        >
          <Icon name={tool} />
          <kbd>{TOOL_KEYS[tool]}</kbd>
        </Option>
      ))}
    </div>
  );
}

function ViewButtons({ editor }: Props): VNode {
  const { viewport } = editor;
  return (
    <div class="editor-view">
      <Button icon="zoomIn" kind="bare" label={words.zoomIn} shortcut="+" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
      <Button
        icon="zoomOut"
        kind="bare"
        label={words.zoomOut}
        shortcut="−"
        onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
      />
      <Button icon="fit" kind="bare" label={words.fit} shortcut="F" onClick={() => editor.fit()} />
      <Button icon="keys" kind="bare keyboard" label={words.keys.title} shortcut="?" onClick={opener(editor, "keys")} />
    </div>
  );
}

/** On a small screen it is folded away behind the button that says how the track stands. */
function Drawer({ editor }: Props): VNode {
  const open = editor.drawerOpen.value;
  const standing = standingOf(editor);
  return (
    <div class={open ? "editor-drawer unfolded" : "editor-drawer"}>
      <button
        type="button"
        class="editor-pull"
        aria-label={`${words.track.title}: ${words.report.standings[standing]}`}
        aria-expanded={open}
        onClick={() => {
          editor.drawerOpen.value = !open;
        }}
      >
        <i class={`editor-lamp ${standing}`} />
        {words.report.standings[standing]}
        <Icon name={open ? "close" : "settings"} />
      </button>
      <div class="editor-folded">
        <Report editor={editor} />
        <TrackPanel editor={editor} />
      </div>
    </div>
  );
}

function Sheets({ editor }: Props): VNode | null {
  const { needs, draft } = editor;
  const sheet = editor.sheet.value;
  const close = opener(editor, null);
  if (sheet === "tracks") return <MyTracks needs={needs} draft={draft} onClose={close} />;
  if (sheet === "send") return <SendPanel needs={needs} draft={draft} onClose={close} />;
  return sheet && <KeyList onClose={close} />;
}

export function EditorScreen({ editor }: Props): VNode {
  useLayoutEffect(() => {
    const shown = new AbortController();
    listenForKeys(editor, shown.signal);
    editor.drives.giveChoicesBack();
    void editor.preview.catchUp();
    return () => shown.abort();
  }, [editor]);
  return (
    <div class="editor">
      <h1>{text.editor.title}</h1>
      <TopBar editor={editor} />
      <Tools editor={editor} />
      <div class="editor-stage">
        <TrackMap editor={editor} />
        <Welcome editor={editor} />
        <ViewButtons editor={editor} />
      </div>
      <Hint editor={editor} />
      <div class="editor-side">
        <ToolPanel editor={editor} />
        <Drawer editor={editor} />
      </div>
      <Sheets editor={editor} />
    </div>
  );
}

/** Over a test drive, where Escape goes straight back and does not pause. */
export function WayBack({ editor: { needs, drives } }: Props): VNode | null {
  const testing = drives.kind.value === "test";
  useLayoutEffect(() => {
    const leave = (event: KeyboardEvent): void => {
      if (!testing || event.key !== "Escape") return;
      event.stopPropagation();
      needs.launcher.showMenu();
    };
    document.addEventListener("keydown", leave);
    return () => document.removeEventListener("keydown", leave);
  }, [needs, testing]);
  if (!testing) return null;
  return (
    <div class="editor-return">
      <Action shortcut={text.keys.escape} onClick={() => needs.launcher.showMenu()}>
        {text.editor.back}
      </Action>
    </div>
  );
}
