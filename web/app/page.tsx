// Chooses the screen, and shows what belongs to all of them: progress, notices and the drop target.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { BenchPanel } from "../bench/panel.tsx";
import { LazyEditor, showsEditor } from "../editor/lazy-screen.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { Action, WorkBar } from "../kit/parts.tsx";
import { droppedFiles } from "../levels/level.ts";
import { Luggage } from "../luggage/index.tsx";
import { Menu } from "../menu/menu.tsx";
import { PauseBoard, ResultsBoard } from "../play/boards.tsx";
import { Podium } from "../play/cup-boards.tsx";
import { GhostTags } from "../play/ghost-parts.tsx";
import { Hud } from "../play/hud.tsx";
import { ProgressNotices } from "../progress/index.ts";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { ShareBoard } from "../replay/share.tsx";
import { ControlsScreen } from "../settings/controls-button.tsx";
import { SettingsBoard } from "../settings/settings.tsx";
import type { Sound } from "../sound/index.ts";
import { text } from "../text/index.ts";
import type { App } from "./app.ts";
import { Narrator } from "./narrator.tsx";
import { sortingLuggage } from "./tab.ts";

const NOTICE_MS = 2500;

function Screen({ app }: { app: App }): VNode {
  const { loop } = app;
  const inspection = app.inspection.value;
  const field = loop.field.value;
  const cup = app.cups.after.value;
  const rows = loop.results.value;
  const screening = loop.screening.value;
  const viewer = loop.viewer.value;
  const party = app.party.screens.value;
  if (screening && viewer) return <ReplayScreen app={app} screening={screening} state={viewer} />;
  if (app.inspecting.value && inspection) return <Inspector app={app} inspection={inspection} />;
  if (app.board.value === "settings") return <SettingsBoard app={app} />;
  if (app.board.value === "controls") return <ControlsScreen app={app} />;
  if (party && app.board.value === "party") return <party.JoinBoard app={app} />;
  if (!field || !loop.playing) return <Menu app={app} />;
  if (cup && app.board.value === "podium") return <Podium app={app} field={field} cup={cup} />;
  if (rows && app.board.value === "share") return <ShareBoard app={app} />;
  if (rows) return <ResultsBoard app={app} field={field} rows={rows} />;
  return (
    <>
      <GhostTags loop={loop} ghosts={loop.ghosts.value} />
      <Hud app={app} />
      {app.bench.open.value ? <BenchPanel app={app} /> : loop.paused.value && <PauseBoard app={app} />}
    </>
  );
}

function Notices({ app }: { app: App }): VNode {
  const notice = app.notice.value;
  const work = app.work.value;
  const dismiss = (): void => {
    app.notice.value = null;
  };
  useEffect(() => {
    const timer = notice && !notice.fault ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div class="notices" aria-live="polite">
      {app.loop.contextLost.value && (
        <p class="plate fault" role="alert">
          {text.notices.contextLost}
        </p>
      )}
      <ProgressNotices progress={app.progress} />
      <div id="more-notices" />
      {notice && (
        <p class={notice.fault ? "plate fault" : "plate"} role={notice.fault ? "alert" : "status"}>
          {notice.message}
          {notice.fault && <Action onClick={dismiss}>{text.dismiss}</Action>}
        </p>
      )}
      {!app.inspecting.value && !app.own.arriving.value && work && (
        <div class="plate" aria-live="off">
          <WorkBar work={work} />
        </div>
      )}
    </div>
  );
}

function InspectorOffer({ app }: { app: App }): VNode | null {
  const problems = app.inspection.value?.problems.value.length;
  const picture = app.chosen.value?.own && !app.chosen.value.track;
  if (app.loop.screening.value) return null;
  if (problems === undefined || app.inspecting.value || (problems === 0 && !picture)) return null;
  return (
    <div class="offer">
      <Action shortcut={text.keys.inspectKey} onClick={() => app.inspect(true)}>
        {text.inspector.open(problems)}
      </Action>
    </div>
  );
}

function DropTarget({ app }: { app: App }): VNode | null {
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
        void droppedFiles(event.dataTransfer).then((files) => app.open(files));
      };
      addEventListener(type, handle, { signal: listening.signal });
    };
    listen("dragover");
    listen("dragleave");
    listen("drop");
    return () => listening.abort();
  }, [app]);
  return over ? <div class="drop">{text.menu.drop}</div> : null;
}

export function Page({ app, sound }: { app: App; sound: Sound }): VNode {
  const { loop, progress } = app;
  const arriving = app.own.arriving.value;
  const editing = showsEditor(app);
  const covered = arriving !== null || editing || sortingLuggage.value;
  useLayoutEffect(() => {
    loop.covered = covered;
  }, [loop, covered]);
  return (
    <>
      <Narrator app={app} />
      {!arriving && !editing && !loop.playing && !loop.screening.value && !app.inspecting.value && !app.board.value && (
        <Luggage
          input={app.input}
          best={progress.luggageBest()}
          onScore={(score) => progress.submitLuggage(score)}
          onSound={(cue) => sound.cue(cue)}
          onOpenChange={(open) => {
            sortingLuggage.value = open;
          }}
        />
      )}
      {arriving ?? (!editing && <Screen app={app} />)}
      <LazyEditor app={app} />
      {!arriving && !app.own.editing.value && <InspectorOffer app={app} />}
      <Notices app={app} />
      <DropTarget app={app} />
    </>
  );
}
