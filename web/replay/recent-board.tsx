// The last races, to watch or to download.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Action, Board, Flaps } from "../kit/parts.tsx";
import { language, text } from "../text/index.ts";
import type { ReplayNeeds } from "./needs.ts";
import type { RecentReplay } from "./recent.ts";

const words = text.replay;

function Row({ needs: { engine, replays }, date, bytes }: RecentReplay & { needs: ReplayNeeds }): VNode | null {
  const replay = useMemo(() => engine.readReplay(bytes, ""), [engine, bytes]);
  if (!replay.bytes) return null;
  const when = new Date(date).toLocaleString(language, { dateStyle: "short", timeStyle: "short" });
  const facts = [text.menu.ruleSets[replay.rules], replay.total > 0 && engine.formatTime(replay.total), when];
  return (
    <li>
      <span>
        <bdi class="name">{replay.trackName}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <Action onClick={() => void replays.openBytes(bytes, "")}>{words.watch}</Action>
      <Action onClick={() => replays.download(replay)}>{words.viewer.save}</Action>
    </li>
  );
}

export function RecentBoard({ needs }: { needs: ReplayNeeds }): VNode {
  const { recent, navigation } = needs;
  useLayoutEffect(() => void recent.refresh(), [recent]);
  return (
    <Board kind="settings recent" label={words.recent}>
      <header>
        <h2>
          <Flaps>{words.recent}</Flaps>
        </h2>
        <Action primary shortcut={text.keys.escape} onClick={() => navigation.close()}>
          {text.close}
        </Action>
      </header>
      <p>{words.aboutRecent}</p>
      <ol>
        {recent.all.value.map((each) => (
          <Row key={each.date} needs={needs} {...each} />
        ))}
      </ol>
    </Board>
  );
}
