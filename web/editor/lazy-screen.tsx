// The way into the editor, and all of it that is loaded with the page. The editor is open while `app.own.editing` says
// so, and takes the menu's place: a drive that it starts comes back to it.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { App } from "../app/app.ts";
import { Loading } from "../kit/boot.tsx";
import type { Opening } from "../library/own-tracks.ts";
import { messageOf } from "../platform/download.ts";
import type { Editor } from "./editor.ts";

type Screens = typeof import("./screen.tsx");

const open = signal<{ screens: Screens; editor: Editor } | null>(null);

/** What cannot be opened leaves the track in hand where it is. */
async function enter(app: App, opening: Opening): Promise<void> {
  try {
    const screens = await import("./screen.tsx");
    await open.value?.editor.draft.flush();
    const editor = await screens.Editor.open(app, opening);
    if (app.own.editing.value !== opening) return await editor.close();
    void open.value?.editor.close();
    open.value = { screens, editor };
    if (app.loop.playing) app.showMenu();
  } catch (error) {
    if (app.own.editing.value !== opening) return;
    if (!open.value) app.own.close();
    app.notice.value = { message: messageOf(error), fault: true };
  }
}

/** Whether the editor is on the screen, or about to be. */
export const showsEditor = ({ own, loop }: App): boolean =>
  own.editing.value !== null && !loop.playing && !loop.screening.value;

export function LazyEditor({ app }: { app: App }): VNode | null {
  const opening = app.own.editing.value;
  const shown = showsEditor(app);
  useLayoutEffect(() => {
    if (opening) {
      void enter(app, opening);
      return;
    }
    void open.value?.editor.close();
    open.value = null;
  }, [app, opening]);
  if (!open.value) return shown ? <Loading done={1} /> : null;
  const { screens, editor } = open.value;
  return shown ? <screens.EditorScreen editor={editor} /> : <screens.WayBack editor={editor} />;
}
