// A time trial as a challenge link, or as a file where the link is too long.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LIMITS, type Replay } from "../engine/exports.ts";
import { Action, Board, Flaps } from "../kit/parts.tsx";
import { messageOf } from "../platform/download.ts";
import { text } from "../text/index.ts";
import { copyLink, SenderName } from "./link-parts.tsx";
import type { ReplayNeeds } from "./needs.ts";
import { senderName } from "./sender.ts";

const { share } = text.replay;

interface Props {
  needs: ReplayNeeds;
  /** Lines that are copied with the link. */
  heading: string;
  linkTo(replay: Replay): Promise<string>;
}

export function ShareBoard({ needs, heading, linkTo }: Props): VNode {
  const { replays, loop } = needs;
  const name = senderName(needs.progress);
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, say] = useState("");
  const replay = useMemo(() => replays.own(), [replays, name]);
  const [link, setLink] = useState("");
  useLayoutEffect(() => {
    let wanted = true;
    say("");
    if (replay?.bytes)
      linkTo(replay).then(
        (made) => wanted && setLink(made),
        (error) => say(messageOf(error)),
      );
    return () => {
      wanted = false;
    };
  }, [replays, replay]);
  const long = heading.length + link.length > LIMITS.chatCharacters;
  const copy = (): Promise<void> => copyLink(field.current).then(say);
  // The page leaves a text field all its keys.
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.code === "Escape") needs.navigation.close();
  };
  return (
    <Board kind="settings share" label={share.title}>
      <h2>
        <Flaps>{share.title}</Flaps>
      </h2>
      <p>
        {replay && !replay.bytes
          ? replay.error
          : share.about(loop.results.value?.[0]?.total ?? "", loop.outline.value?.name ?? "")}
      </p>
      <SenderName progress={needs.progress} onKeyDown={closeOnEscape} />
      <label>
        <span class="caption">{share.link}</span>
        <textarea
          ref={field}
          readOnly
          rows={3}
          value={link && heading + link}
          onKeyDown={closeOnEscape}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      {long && <p class="doubtful">{share.tooLong(link.length, LIMITS.chatCharacters)}</p>}
      <div class="actions">
        <Action primary={!long} disabled={!replay?.bytes} onClick={copy}>
          {share.copy}
        </Action>
        <Action primary={long} disabled={!replay?.bytes} onClick={() => replays.download(replay)}>
          {share.file}
        </Action>
        <Action shortcut={text.keys.escape} onClick={() => needs.navigation.close()}>
          {text.close}
        </Action>
      </div>
      <p role="status">{said}</p>
    </Board>
  );
}
