// The library as a board: open, duplicate, delete and restore, begin anew or from something else, and back up.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action, FileButton } from "../kit/parts.tsx";
import { TRACK_FILES } from "../levels/level.ts";
import { saveFile } from "../platform/download.ts";
import type { Opening } from "../play/navigation.ts";
import { language, text } from "../text/index.ts";
import type { Card } from "./cards.ts";
import { Dialog, type PanelProps, useAttempt } from "./dialog.tsx";
import { backupOf } from "./export.ts";
import { surpriseLevel } from "./generated.ts";
import type { LibraryNeeds } from "./needs.ts";
import { shelvedLevel } from "./needs.ts";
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
  needs: LibraryNeeds;
  card: Card;
  current: boolean;
  onOpen(): void;
  onDuplicate(): void;
  onDelete(): void;
}

function Track({ needs, card, current, onOpen, onDuplicate, onDelete }: TrackProps): VNode {
  const level = shelvedLevel(needs, card.id);
  return (
    <li class={current ? "current" : undefined}>
      <button type="button" class="track" title={mine.open(card.name)} aria-current={current} onClick={onOpen}>
        <Thumbnail card={card} />
        <strong>{card.name}</strong>
        <small>{when(card.changed)}</small>
        <span class="marks">
          {current && <b>{mine.current}</b>}
          {level && !needs.levelList.races(level) && <b class="unfinished">{text.own.unfinished}</b>}
          {needs.shelf.held.value[card.id] && <b class="unsaved">{mine.unsaved}</b>}
        </span>
      </button>
      <div class="actions">
        <CardAction label={mine.duplicate} card={card} onClick={onDuplicate} />
        <CardAction label={mine.remove} card={card} onClick={onDelete} />
      </div>
    </li>
  );
}

function Bin({ needs, attempt }: { needs: LibraryNeeds; attempt: Attempt }): VNode | null {
  const binned = needs.shelf.cards.value.filter((card) => card.deleted);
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
              onClick={() => attempt(() => setDeleted(needs.shelf, card.id, false))}
            />
          </li>
        ))}
      </ul>
      <div class="actions">
        <button type="button" aria-expanded={asked} onClick={() => ask(!asked)}>
          {mine.empty}
        </button>
        {asked && (
          <button type="button" class="danger" onClick={() => attempt(() => emptyBin(needs.shelf))}>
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

function Strangers({ needs }: { needs: LibraryNeeds }): VNode {
  const newer = needs.shelf.strangers.value.filter((stranger) => stranger.newer).length;
  const damaged = needs.shelf.strangers.value.length - newer;
  return (
    <>
      {newer > 0 && <p class="plate fault">{mine.newer(newer)}</p>}
      {damaged > 0 && <p class="plate fault">{mine.damaged(damaged)}</p>}
    </>
  );
}

/** One at a time, so that the press stays free for what the player asks of it. */
function useThumbnails(needs: LibraryNeeds, cards: Card[]): void {
  const [tried, setTried] = useState<string[]>([]);
  const bare = cards.find((card) => !card.thumbnail && !tried.includes(card.id));
  useEffect(() => {
    const done = (): void => setTried((ids) => [...ids, bare?.id ?? ""]);
    if (bare) makeThumbnail(needs.shelf, bare).then(done, done);
  }, [needs, bare?.id]);
}

export function MyTracks({ needs, draft, onClose }: PanelProps): VNode {
  const [attempt, fault] = useAttempt();
  const [removed, setRemoved] = useState("");
  const all = needs.shelf.cards.value;
  const cards = all.filter((card) => !card.deleted);
  const current = all.find(({ id }) => id === draft.card.value?.id);
  const undoable = all.find((card) => card.id === removed && card.deleted);
  useEffect(() => void draft.flush(), [draft]);
  useThumbnails(needs, cards);

  const open = (opening: Opening): void => {
    onClose();
    needs.launcher.edit(opening);
  };
  const close = (): void => (draft.card.value && (!current || current.deleted) ? open({ kind: "last" }) : onClose());
  // The open track's latest changes must be in what is copied, and must not bring it back from the bin.
  const settled = (action: () => Promise<unknown>): void => attempt(() => draft.flush().then(action));
  const backUp = async (): Promise<void> => {
    const { zip, missing } = await backupOf(needs.shelf);
    saveFile(zip, zip.name);
    if (missing.length > 0) throw new Error(mine.leftOut(missing.join(", ")));
  };

  return (
    <Dialog kind="my-tracks" title={mine.title} onClose={close}>
      <div class="starts">
        <Action primary onClick={() => open({ kind: "blank" })}>
          {mine.blank}
        </Action>
        <Action onClick={() => open({ kind: "level", level: surpriseLevel(needs.engine) })}>
          {text.door.surprise}
        </Action>
        <FileButton label={mine.files} accept={TRACK_FILES} onFiles={(files) => open({ kind: "files", files })} />
      </div>
      <details class="shipped">
        <summary>{mine.remix}</summary>
        <div>
          {needs.levelList.levels.value.map(
            (level) =>
              !level.own && (
                <Action key={level.id} onClick={() => open({ kind: "level", level })}>
                  {level.name}
                </Action>
              ),
          )}
        </div>
      </details>
      <Strangers needs={needs} />
      {fault}
      {cards.length === 0 && <p class="none">{mine.none}</p>}
      <ul class="tracks">
        {cards.map((card) => (
          <Track
            key={card.id}
            needs={needs}
            card={card}
            current={card === current}
            onOpen={() => (card === current ? onClose() : open({ kind: "track", id: card.id }))}
            onDuplicate={() => settled(() => duplicate(needs.shelf, card.id))}
            onDelete={() => settled(() => setDeleted(needs.shelf, card.id, true).then(() => setRemoved(card.id)))}
          />
        ))}
      </ul>
      <Bin needs={needs} attempt={attempt} />
      <footer>
        <small>{mine.where}</small>
        <Action disabled={cards.length === 0} onClick={() => settled(backUp)}>
          {mine.backup}
        </Action>
      </footer>
      {undoable && <Undo card={undoable} onUndo={() => attempt(() => setDeleted(needs.shelf, undoable.id, false))} />}
    </Dialog>
  );
}
