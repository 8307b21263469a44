// The library as a board: open, duplicate, delete and restore, begin anew or from something else, and back up.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app.ts";
import { Action, FileButton } from "../kit/parts.tsx";
import { TRACK_FILES } from "../levels/level.ts";
import { saveFile } from "../platform/download.ts";
import { language, text } from "../text/index.ts";
import type { Card } from "./cards.ts";
import { Dialog, type PanelProps, useAttempt } from "./dialog.tsx";
import { backupOf } from "./export.ts";
import type { Opening } from "./own-tracks.ts";
import { makeThumbnail, Thumbnail } from "./thumbnail.tsx";
import { duplicate, emptyBin, setDeleted } from "./tracks.ts";
import "./my-tracks.css";
import { words } from "./text.ts";

const { mine } = words;

type Attempt = ReturnType<typeof useAttempt>[0];

function when(date: string): string {
  return new Date(date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

function CardAction({ label, card, onClick }: { label: string; card: Card; onClick(): void }): VNode {
  return (
    <button type="button" aria-label={`${label}: ${card.name}`} onClick={onClick}>
      {label}
    </button>
  );
}

interface TrackProps {
  app: App;
  card: Card;
  current: boolean;
  onOpen(): void;
  onDuplicate(): void;
  onDelete(): void;
}

function Track({ app, card, current, onOpen, onDuplicate, onDelete }: TrackProps): VNode {
  const level = app.own.level(card.id);
  return (
    <li class={current ? "current" : undefined}>
      <button type="button" class="track" title={mine.open(card.name)} aria-current={current} onClick={onOpen}>
        <Thumbnail card={card} />
        <strong>{card.name}</strong>
        <small>{when(card.changed)}</small>
        <span class="marks">
          {current && <b>{mine.current}</b>}
          {level && !app.levelList.races(level) && <b class="unfinished">{text.own.unfinished}</b>}
          {app.own.held.value[card.id] && <b class="unsaved">{mine.unsaved}</b>}
        </span>
      </button>
      <div class="actions">
        <CardAction label={mine.duplicate} card={card} onClick={onDuplicate} />
        <CardAction label={mine.remove} card={card} onClick={onDelete} />
      </div>
    </li>
  );
}

function Bin({ app, attempt }: { app: App; attempt: Attempt }): VNode | null {
  const binned = app.own.cards.value.filter((card) => card.deleted);
  const [asked, ask] = useState(false);
  useEffect(() => ask(false), [binned.length]);
  if (binned.length === 0) return null;
  return (
    <details class="bin">
      <summary>{mine.bin(binned.length)}</summary>
      <ul>
        {binned.map((card) => (
          <li key={card.id}>
            <Thumbnail card={card} />
            <strong>{card.name}</strong>
            <CardAction
              label={mine.restore}
              card={card}
              onClick={() => attempt(() => setDeleted(app, card.id, false))}
            />
          </li>
        ))}
      </ul>
      <div class="actions">
        <button type="button" aria-expanded={asked} onClick={() => ask(!asked)}>
          {mine.empty}
        </button>
        {asked && (
          <button type="button" class="danger" onClick={() => attempt(() => emptyBin(app))}>
            {mine.emptySure(binned.length)}
          </button>
        )}
      </div>
    </details>
  );
}

/** It takes the focus, which the deleted track's button has lost. */
function Undo({ card, onUndo }: { card: Card; onUndo(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), [card.id]);
  return (
    <p class="undo" role="status">
      <span>{mine.removed(card.name)}</span>
      <button ref={button} type="button" class="primary" onClick={onUndo}>
        {mine.undo}
      </button>
    </p>
  );
}

function Strangers({ app }: { app: App }): VNode {
  const newer = app.own.strangers.value.filter((stranger) => stranger.newer).length;
  const damaged = app.own.strangers.value.length - newer;
  return (
    <>
      {newer > 0 && <p class="plate fault">{mine.newer(newer)}</p>}
      {damaged > 0 && <p class="plate fault">{mine.damaged(damaged)}</p>}
    </>
  );
}

/** One at a time, so that the press stays free for what the player asks of it. */
function useThumbnails(app: App, cards: Card[]): void {
  const [tried, setTried] = useState<string[]>([]);
  const bare = cards.find((card) => !card.thumbnail && !tried.includes(card.id));
  useEffect(() => {
    const done = (): void => setTried((ids) => [...ids, bare?.id ?? ""]);
    if (bare) makeThumbnail(app, bare).then(done, done);
  }, [app, bare?.id]);
}

export function MyTracks({ app, draft, onClose }: PanelProps): VNode {
  const [attempt, fault] = useAttempt();
  const [removed, setRemoved] = useState("");
  const all = app.own.cards.value;
  const cards = all.filter((card) => !card.deleted);
  const current = all.find(({ id }) => id === draft.card.value?.id);
  const undoable = all.find((card) => card.id === removed && card.deleted);
  useEffect(() => void draft.flush(), [draft]);
  useThumbnails(app, cards);

  const open = (opening: Opening): void => {
    onClose();
    app.own.edit(opening);
  };
  const close = (): void => (draft.card.value && (!current || current.deleted) ? open({ kind: "last" }) : onClose());
  // The open track's latest changes must be in what is copied, and must not bring it back from the bin.
  const settled = (action: () => Promise<unknown>): void => attempt(() => draft.flush().then(action));
  const backUp = async (): Promise<void> => {
    const { zip, missing } = await backupOf(app);
    saveFile(zip, zip.name);
    if (missing.length > 0) throw new Error(mine.leftOut(missing.join(", ")));
  };

  return (
    <Dialog kind="my-tracks" title={mine.title} onClose={close}>
      <div class="starts">
        <Action primary onClick={() => open({ kind: "blank" })}>
          {mine.blank}
        </Action>
        <FileButton label={mine.files} accept={TRACK_FILES} onFiles={(files) => open({ kind: "files", files })} />
      </div>
      <details class="shipped">
        <summary>{mine.remix}</summary>
        <div>
          {app.levelList.levels.value.map(
            (level) =>
              !level.own && (
                <Action key={level.id} onClick={() => open({ kind: "level", level })}>
                  {level.name}
                </Action>
              ),
          )}
        </div>
      </details>
      <Strangers app={app} />
      {fault}
      {cards.length === 0 && <p class="none">{mine.none}</p>}
      <ul class="tracks">
        {cards.map((card) => (
          <Track
            key={card.id}
            app={app}
            card={card}
            current={card === current}
            onOpen={() => (card === current ? onClose() : open({ kind: "track", id: card.id }))}
            onDuplicate={() => settled(() => duplicate(app, card.id))}
            onDelete={() => settled(() => setDeleted(app, card.id, true).then(() => setRemoved(card.id)))}
          />
        ))}
      </ul>
      <Bin app={app} attempt={attempt} />
      <footer>
        <small>{mine.where}</small>
        <Action disabled={cards.length === 0} onClick={() => settled(backUp)}>
          {mine.backup}
        </Action>
      </footer>
      {undoable && <Undo card={undoable} onUndo={() => attempt(() => setDeleted(app, undoable.id, false))} />}
    </Dialog>
  );
}
