// A room's lobby, and what the room adds to the screens of a drive.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Action, Board, Flaps, WorkBar } from "../kit/parts.tsx";
import { linkTo } from "../platform/addresses.ts";
import { copyLink } from "../replay/link-parts.tsx";
import { text } from "../text/index.ts";
import { OwnChoices, RaceChoices } from "./choices.tsx";
import { MemberList, peopleOf, SignalButtons, useSignalKeys } from "./members.tsx";
import type { Lobby } from "./protocol.ts";
import { words } from "./text.ts";
import type { Visit } from "./visit.ts";

const spaced = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;

/** What is about to happen, if anything. */
function newsOf(visit: Visit, { phase, startsInS }: Lobby): string {
  if (visit.trouble.value) return words[visit.trouble.value];
  if (phase !== "waiting") return words[phase];
  return startsInS === null ? "" : words.startsIn(startsInS);
}

function Link({ code }: { code: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState("");
  const url = linkTo("room", code);
  return (
    <div class="field-line">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={words.link}
        data-testid="room-link"
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Action onClick={() => copyLink(field.current).then(say)}>
        {said === text.replay.share.copied ? `${words.copy} ✓` : words.copy}
      </Action>
      {navigator.canShare?.({ url }) && <Action onClick={() => navigator.share({ url }).catch(() => {})}>↗</Action>}
      <span class="unseen" role="status">
        {said}
      </span>
    </div>
  );
}

export function pressLabel(visit: Visit, first: string): string {
  if (visit.lobby.value?.phase === "racing") return words.watch;
  return visit.self.value?.ready ? words.notReady : first;
}

export function LobbyBoard({ visit }: { visit: Visit }): VNode {
  const lobby = visit.lobby.value;
  const hosting = visit.hosting.value;
  useSignalKeys(visit);
  if (!lobby)
    return (
      <Board key="waiting" kind="entrance" label={text.door.lobby}>
        <WorkBar work={{ stage: words.connecting, done: 0.8 }} />
      </Board>
    );
  return (
    <Board key="lobby" kind="lobby" label={text.door.lobby}>
      <header>
        <h2 title={words.code}>
          <Flaps>{spaced(lobby.code)}</Flaps>
        </h2>
        <Link code={lobby.code} />
      </header>
      <div class="columns">
        <section aria-label={words.drivers}>
          <MemberList visit={visit} lobby={lobby} />
          <OwnChoices visit={visit} lobby={lobby} />
          <SignalButtons visit={visit} />
        </section>
        <RaceChoices visit={visit} lobby={lobby} />
      </div>
      <p class="news" role="status">
        {newsOf(visit, lobby) || (hosting ? words.invite : lobby.host !== null && words.waitsForHost)}
      </p>
      <div class="actions">
        <Action primary shortcut={text.keys.enter} onClick={() => visit.press()}>
          {pressLabel(visit, hosting ? words.start : words.ready)}
        </Action>
        <Action onClick={() => visit.practise()}>{words.practise}</Action>
        <Action onClick={() => visit.needs.navigation.open("party")}>{text.party.title}</Action>
        <Action onClick={() => visit.leave()}>{words.leave}</Action>
      </div>
    </Board>
  );
}

/** Over practice, a race and its results. */
export function RoomNews({ visit }: { visit: Visit }): VNode | null {
  const lobby = visit.lobby.value;
  const field = visit.needs.loop.field.value;
  const racing = field?.inRoom && !visit.needs.loop.results.value;
  useSignalKeys(visit);
  if (!lobby) return null;
  const people = peopleOf(lobby);
  const quiet = racing && !visit.trouble.value;
  const waiting = !field?.inRoom && `${spaced(lobby.code)} · ${people.map(({ name }) => name).join(", ")}`;
  const news = quiet ? field.watching && words.watching : newsOf(visit, lobby) || waiting;
  return (
    <div class="room-news" role="status">
      {news && <p class={visit.trouble.value ? "plate fault" : "plate"}>{news}</p>}
      {visit.signals.value.map(({ from, signal }) => (
        <p key={from} class="plate">
          <bdi>{people.find(({ member }) => member.id === from)?.name}</bdi> <b class="said">{words.signals[signal]}</b>
        </p>
      ))}
    </div>
  );
}

export function RoomPause({ visit }: { visit: Visit }): VNode {
  const { loop, navigation } = visit.needs;
  return (
    <Board kind="pause" label={text.pause.title}>
      {!visit.trouble.value && !loop.field.value?.watching && <p>{words.botDrives}</p>}
      <Action primary shortcut={text.keys.escape} onClick={() => loop.setPaused(false)}>
        {text.pause.resume}
      </Action>
      <Action onClick={() => navigation.open("settings")}>{text.settings.title}</Action>
      <Action onClick={() => visit.leave()}>{words.leave}</Action>
      <SignalButtons visit={visit} />
    </Board>
  );
}
