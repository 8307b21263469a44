// A track as a link, with its author's ghost, or as a file.
import { render, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { AS_DRAWN, type Bytes, LIMITS, type Replay } from "../engine/exports.ts";
import { Action, WorkBar } from "../kit/parts.tsx";
import type { Level, MadeTrack } from "../levels/level.ts";
import { gameAddress } from "../platform/addresses.ts";
import { saveFile } from "../platform/download.ts";
import { copyLink, SenderName } from "../replay/link-parts.tsx";
import { senderName } from "../replay/sender.ts";
import { text } from "../text/index.ts";
import { Dialog, type PanelProps, useAttempt } from "./dialog.tsx";
import { inWorker } from "./document-worker.ts";
import { folderOf, pngOf } from "./export.ts";
import { printLink } from "./link.ts";
import type { LibraryNeeds } from "./needs.ts";
import "./send.css";
import { words } from "./text.ts";

const { send } = words;
const { share } = text.replay;

/** What is known at once. */
interface Parcel {
  level: Level;
  bytes: Bytes;
  track: string;
}

/** What is known when the track has been read. */
interface Findings {
  races: boolean;
  hash: string;
  ghost: Replay | null;
}

function linkTo(needs: LibraryNeeds, track: string, run: Replay | null): string {
  const fragment = printLink({
    track,
    by: senderName(needs.progress),
    run: run ? needs.engine.linkOf(run.bytes).replace("#run=", "") : "",
  });
  return gameAddress() + fragment;
}

/** `run` must not carry the track's picture. */
export async function challengeLink(needs: LibraryNeeds, track: MadeTrack, run: Replay): Promise<string> {
  return linkTo(needs, await inWorker("link", await track.document()), run);
}

async function examine(needs: LibraryNeeds, level: Level, signal: AbortSignal): Promise<Findings> {
  const { races, track } = await needs.levelWorker.run("build", [await level.files(), AS_DRAWN, null], signal);
  const ghost =
    races && track ? await needs.ghosts.bestOn(level, track.outline, needs.chooser.choices.value.rules) : null;
  return { races, hash: track?.outline.hash ?? "", ghost };
}

interface LinkProps {
  needs: LibraryNeeds;
  parcel: Parcel;
  findings: Findings | null;
  onSetGhost(): void;
}

function Link({ needs, parcel, findings, onSetGhost }: LinkProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, say] = useState("");
  const [withGhost, setWithGhost] = useState(true);
  const ghost = findings?.ghost ?? null;
  const link = linkTo(needs, parcel.track, withGhost ? ghost : null);
  const most = LIMITS.chatCharacters;
  const trackTooLong = linkTo(needs, parcel.track, null).length > most;
  const shared = { title: parcel.level.name, url: link };
  useEffect(() => say(""), [link]);
  const copy = (): Promise<void> => copyLink(field.current).then(say);
  return (
    <>
      <SenderName progress={needs.progress} />
      <div class="ghost">
        {!findings && <WorkBar work={{ stage: "", done: 0.5 }} />}
        {findings && !findings.races && <p class="doubtful">{send.unfinished}</p>}
        {ghost && (
          <label>
            <input type="checkbox" checked={withGhost} onChange={() => setWithGhost(!withGhost)} />
            {send.ghost(needs.engine.formatTime(ghost.total))}
          </label>
        )}
        {findings?.races && !ghost && (
          <>
            <p>{send.noGhost}</p>
            <Action onClick={onSetGhost}>{send.setGhost}</Action>
          </>
        )}
      </div>
      <label>
        <span class="caption">
          {send.link} · {send.length(link.length)}
        </span>
        <textarea ref={field} readOnly rows={3} value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {link.length > most && <p class="doubtful">{(trackTooLong ? send.tooLong : send.ghostTooLong)(most)}</p>}
      <div class="actions">
        {/* Until the track has been read, the link may still gain its ghost. */}
        <Action primary={!trackTooLong} disabled={!findings} onClick={copy}>
          {share.copy}
        </Action>
        {navigator.canShare?.(shared) && (
          <Action
            disabled={!findings}
            onClick={() =>
              navigator.share(shared).catch((error) => (error?.name === "AbortError" ? undefined : copy()))
            }
          >
            {send.share}
          </Action>
        )}
      </div>
      <p role="status">{said}</p>
    </>
  );
}

function SendDialog(props: { needs: LibraryNeeds; level(): Promise<Level>; onClose(): void }): VNode {
  const { needs } = props;
  const [attempt, fault] = useAttempt();
  const [parcel, setParcel] = useState<Parcel | null>(null);
  const [findings, setFindings] = useState<Findings | null>(null);
  useEffect(() => {
    const reading = new AbortController();
    attempt(async () => {
      const level = await props.level();
      const bytes = await level.track?.document();
      if (!bytes) return;
      setParcel({ level, bytes, track: await inWorker("link", bytes) });
      // The link and the files do not depend on it.
      const unread = { races: needs.levelList.races(level), hash: "", ghost: null };
      setFindings(await examine(needs, level, reading.signal).catch(() => unread));
    });
    return () => reading.abort();
  }, []);
  const setGhost = async (level: Level): Promise<void> => {
    props.onClose();
    const course = await needs.launcher.visit(level, AS_DRAWN);
    if (course) needs.drives.challenge(course, needs.chooser.choices.value);
  };
  const download = (make: (bytes: Bytes) => Promise<File>, bytes: Bytes): void =>
    attempt(() => make(bytes).then((file) => saveFile(file, file.name)));
  return (
    <Dialog kind="share send" title={send.title} onClose={props.onClose}>
      {fault}
      {!parcel && !fault && <WorkBar work={{ stage: "", done: 0.2 }} />}
      {parcel && (
        <>
          <p>
            <strong>{parcel.level.name}</strong>
            {send.about}
          </p>
          <Link needs={needs} parcel={parcel} findings={findings} onSetGhost={() => setGhost(parcel.level)} />
          <section>
            <h3 class="caption">{send.files}</h3>
            <div class="actions">
              <Action
                primary={linkTo(needs, parcel.track, null).length > LIMITS.chatCharacters}
                onClick={() => download(pngOf, parcel.bytes)}
              >
                {send.png}
              </Action>
              <Action
                onClick={() =>
                  download(async (bytes) => folderOf(bytes, (await parcel.level.files()).art), parcel.bytes)
                }
              >
                {send.zip}
              </Action>
            </div>
            <small>{send.aboutFiles}</small>
            {findings?.hash && (
              <small>
                {send.hash} <code data-testid="track-hash">{findings.hash}</code>
              </small>
            )}
          </section>
        </>
      )}
    </Dialog>
  );
}

/** From the menu or a board, and outside it, where its styles do not reach. Gives the function that closes it. */
export function showSend(needs: LibraryNeeds, level: Level): () => void {
  const host = document.body.appendChild(document.createElement("div"));
  const close = (): void => {
    render(null, host);
    host.remove();
  };
  render(<SendDialog needs={needs} level={async () => level} onClose={close} />, host);
  return close;
}

export function SendPanel({ needs, draft, onClose }: PanelProps): VNode {
  return <SendDialog needs={needs} level={() => draft.level()} onClose={onClose} />;
}
