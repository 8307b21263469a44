// Shows the screen that is up, and what belongs to all of them: progress, notices and the drop target.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Action, WorkBar } from "../kit/parts.tsx";
import { droppedFiles } from "../levels/level.ts";
import type { Screen } from "../play/navigation.ts";
import { ProgressNotices } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { openFiles } from "./incoming.ts";
import { Narrator } from "./narrator.tsx";
import type { ScreenRow } from "./screens.tsx";
import type { Parts } from "./wiring.ts";

const NOTICE_MS = 2500;

interface PageProps {
  parts: Parts;
  screens: Record<Screen["name"], ScreenRow>;
}

function CurrentScreen({ parts, screens }: PageProps): VNode {
  const screen = parts.navigation.screen.value;
  return <>{screens[screen.name].view(screen)}</>;
}

function Notices({ parts: { notices, loader, loop, progress, navigation } }: { parts: Parts }): VNode {
  const notice = notices.current.value;
  const work = loader.work.value ?? notices.work.value;
  const dismiss = (): void => notices.clear();
  useEffect(() => {
    const timer = notice && !notice.fault ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div class="notices" aria-live="polite">
      {loop.contextLost.value && (
        <p class="plate fault" role="alert">
          {text.notices.contextLost}
        </p>
      )}
      <ProgressNotices progress={progress} />
      <div id="more-notices" />
      {notice && (
        <p class={notice.fault ? "plate fault" : "plate"} role={notice.fault ? "alert" : "status"}>
          {notice.message}
          {notice.fault && <Action onClick={dismiss}>{text.dismiss}</Action>}
        </p>
      )}
      {work && !["inspector", "arrival"].includes(navigation.name.value) && (
        <div class="plate" aria-live="off">
          <WorkBar work={work} />
        </div>
      )}
    </div>
  );
}

function InspectorOffer({ parts: { loader, navigation, launcher } }: { parts: Parts }): VNode | null {
  const problems = loader.inspection.value?.problems.value.length;
  const picture = loader.chosen.value?.own && !loader.chosen.value.track;
  if (
    navigation.editing.value ||
    navigation.inRoom.value ||
    ["replay", "inspector", "arrival"].includes(navigation.name.value)
  )
    return null;
  if (problems === undefined || (problems === 0 && !picture)) return null;
  return (
    <div class="offer">
      <Action shortcut={text.keys.inspectKey} onClick={() => launcher.inspect()}>
        {text.inspector.open(problems)}
      </Action>
    </div>
  );
}

function DropTarget({ parts }: { parts: Parts }): VNode | null {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop"): void => {
      const handle = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(type === "dragover");
        if (type !== "drop") return;
        // The drag began in another window, which still has the keyboard.
        window.focus();
        void droppedFiles(event.dataTransfer).then((files) => openFiles(parts, files));
      };
      addEventListener(type, handle, { signal: listening.signal });
    };
    listen("dragover");
    listen("dragleave");
    listen("drop");
    return () => listening.abort();
  }, [parts]);
  return over ? <div class="drop">{text.menu.drop}</div> : null;
}

export function Page({ parts, screens }: PageProps): VNode {
  return (
    <>
      <Narrator parts={parts} />
      <CurrentScreen parts={parts} screens={screens} />
      <InspectorOffer parts={parts} />
      <Notices parts={parts} />
      <DropTarget parts={parts} />
    </>
  );
}
