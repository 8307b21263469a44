// Export, import, and what is wrong with storage.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./panel.css";
import { saveFile } from "../platform/download.ts";
import { text } from "../text/index.ts";
import { type Outcome, restoreBackup, writeBackup } from "./backup.ts";
import type { Notice, Progress } from "./store.ts";

const offerFile = (name: string, json: string): void => saveFile(new Blob([json], { type: "application/json" }), name);

function ExportButton({ progress, onDone }: { progress: Progress; onDone?(outcome: Outcome | null): void }): VNode {
  const save = async (): Promise<void> => {
    const { json, remarks } = await writeBackup(progress);
    offerFile(text.progress.fileName(new Date().toISOString().slice(0, 10)), json);
    onDone?.(remarks.length > 0 ? { ok: false, message: remarks.join(" ") } : null);
  };
  return (
    <button type="button" onClick={save}>
      {text.progress.export}
    </button>
  );
}

function RawButton({ notice: { unread } }: { notice: Notice }): VNode | null {
  if (!unread) return null;
  return (
    <button type="button" onClick={() => offerFile(text.progress.rawFileName(unread.slot), unread.raw)}>
      {text.progress.exportRaw}
    </button>
  );
}

export function ProgressNotices({ progress }: { progress: Progress }): VNode {
  return (
    <>
      {progress.notices.value.map((notice) => (
        <p key={notice.id} class="plate fault progress-notice" role="alert">
          <span>{notice.message}</span>
          {notice.unread ? <RawButton notice={notice} /> : <ExportButton progress={progress} />}
          <button type="button" onClick={() => progress.dismiss(notice)}>
            {text.progress.dismiss}
          </button>
        </p>
      ))}
    </>
  );
}

export function ProgressPanel({ progress }: { progress: Progress }): VNode {
  const [result, setResult] = useState<Outcome | null>(null);
  const tally = progress.tally();
  const importFrom = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setResult({ ok: true, message: text.progress.importing });
    setResult(await restoreBackup(progress, file));
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  };

  return (
    <section class="progress-panel" aria-label={text.progress.title}>
      <h3 class="caption">{text.progress.title}</h3>
      <dl>
        {(["records", "medals", "cups"] as const).map((name) => (
          <div key={name}>
            <dt class="caption">{text.progress.tally[name]}</dt>
            <dd>{tally[name]}</dd>
          </div>
        ))}
      </dl>
      {progress.problems.value.map((notice) => (
        <p key={notice.id} class="plate fault progress-notice">
          <span>{notice.message}</span>
          <RawButton notice={notice} />
        </p>
      ))}
      <small>
        {text.progress.about} {text.progress.importHint}
      </small>
      <div class="actions">
        <ExportButton progress={progress} onDone={setResult} />
        <label>
          {text.progress.import}
          <input type="file" accept=".json,application/json" onChange={(event) => importFrom(event.currentTarget)} />
        </label>
      </div>
      {result && (
        <p class={result.ok ? "plate" : "plate fault"} role={result.ok ? "status" : "alert"}>
          {result.message}
        </p>
      )}
    </section>
  );
}
