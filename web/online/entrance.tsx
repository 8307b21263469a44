// The way into a room: a new one, a public one, or one by its code.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Action, Board, Flaps, WorkBar } from "../kit/parts.tsx";
import { serverAddress } from "../platform/addresses.ts";
import { reloadNewest } from "../platform/offline.ts";
import { SenderName } from "../replay/link-parts.tsx";
import { text } from "../text/index.ts";
import type { OnlineNeeds } from "./needs.ts";
import { CODE_LENGTH } from "./protocol.ts";
import { words } from "./text.ts";
import { enter, failure, joining } from "./visit.ts";

/** Also from a whole link, and in any case or spacing. */
export function codeIn(typed: string): string {
  return (/[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed).toUpperCase().replace(/[^A-Z0-9]/g, "");
}

function Ways({ needs }: { needs: OnlineNeeds }): VNode {
  const [typed, type] = useState("");
  const [mistyped, setMistyped] = useState(false);
  const why = failure.value ?? (navigator.onLine ? null : "unreachable");
  const join = (event: Event): void => {
    event.preventDefault();
    const code = codeIn(typed);
    setMistyped(code.length !== CODE_LENGTH);
    if (code.length === CODE_LENGTH) void enter(needs, code);
  };
  return (
    <>
      <p>{words.about}</p>
      <SenderName progress={needs.progress} />
      <div class="actions">
        <Action primary onClick={() => enter(needs, { wanted: "new" })}>
          {words.create}
        </Action>
        <Action onClick={() => enter(needs, { wanted: "public" })}>{words.publicRoom}</Action>
      </div>
      <form class="field-line" onSubmit={join}>
        <input
          type="text"
          aria-label={words.code}
          placeholder={words.code}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="submit">{words.join}</button>
      </form>
      {joining.value && <WorkBar work={{ stage: words.connecting, done: 0.5 }} />}
      {(why || mistyped) && (
        <p class="plate fault" role="alert">
          {mistyped ? words.badCode : why && words.refusals[why]}
        </p>
      )}
      {(why === "older" || why === "newer" || why === "badMessage") && (
        <Action onClick={reloadNewest}>{text.reload}</Action>
      )}
    </>
  );
}

export function Entrance({ needs }: { needs: OnlineNeeds }): VNode {
  return (
    <Board kind="entrance" label={text.door.online}>
      <header>
        <h2>
          <Flaps>{text.door.online}</Flaps>
        </h2>
        <Action shortcut={text.keys.escape} onClick={() => needs.navigation.home()}>
          {text.door.back}
        </Action>
      </header>
      {serverAddress() ? <Ways needs={needs} /> : <p role="status">{words.noServer}</p>}
    </Board>
  );
}
