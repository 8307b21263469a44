// Leaderboards, wherever they show. Reach this file with `import()`, and only on a site that has a server.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FIRST_FLIGHT_DAY } from "../engine/exports.ts";
import { Action, Board, Flaps } from "../kit/parts.tsx";
import { linkTo } from "../platform/addresses.ts";
import { MOST_NAME_LETTERS, senderName } from "../replay/sender.ts";
import { entry, text } from "../text/index.ts";
import { type Account, explain, type Latest } from "./account.ts";
import { type BoardPage, boardId } from "./api.ts";
import { raceRun } from "./race-run.ts";
import { Table, usePage } from "./table.tsx";
import { words } from "./text.ts";
import "./boards.css";

export { Account } from "./account.ts";
export { raceRun };

const TOP = 10;

interface Props {
  account: Account;
}

function NameForm({ name, action, onName }: { name: string; action: string; onName(name: string): void }): VNode {
  const [typed, type] = useState(name);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim()) onName(typed.trim());
  };
  const label = words.name;
  return (
    <form class="field-line" onSubmit={submit}>
      <input
        type="text"
        required
        aria-label={label}
        placeholder={label}
        maxLength={MOST_NAME_LETTERS}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <button type="submit">{action}</button>
    </form>
  );
}

function Standing({ account, page: { own, total } }: Props & { page: BoardPage }): VNode | null {
  const { needs } = account;
  if (!own) return null;
  const above = own.around[own.around.findIndex(({ run }) => run === own.run) - 1];
  const link = linkTo("run", own.run);
  const copy = (): Promise<void> =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(link))
      .then(
        () => needs.notices.tell(text.replay.share.copied),
        () => needs.notices.fault(link),
      );
  return (
    <div class="standing">
      <b data-testid="rank">{words.standing(own.rank, total, Math.ceil((100 * own.rank) / total))}</b>
      {above && (
        <Action onClick={() => raceRun(needs, above.run)}>{`${words.race(above.name)} · ${above.time}`}</Action>
      )}
      <Action onClick={copy}>{words.copyLink}</Action>
    </div>
  );
}

function Result({ account, latest: { board, fate } }: Props & { latest: Latest }): VNode {
  const page = usePage(account, `boards/${board}`, TOP);
  return (
    <section class="leaderboard" aria-label={text.door.leaderboard}>
      {fate === "unasked" && <small>{words.offer}</small>}
      {fate === "unasked" && (
        <NameForm
          name={senderName(account.needs.progress)}
          action={words.agree}
          onName={(name) => account.join(name)}
        />
      )}
      {fate === "waiting" && <p role="status">{words.waiting}</p>}
      {typeof fate === "object" && <p role="alert">{fate.refused}</p>}
      {page && page !== "unreachable" && <Standing account={account} page={page} />}
      <Table account={account} page={page} />
    </section>
  );
}

/** After a time trial that a board could list. A shift's results have its stars in that place. */
export function TrialBoard({ account }: Props): VNode | null {
  const latest = account.latest.value;
  const field = account.needs.loop.field.value;
  return latest && field?.mode === "trial" && !field.shift ? <Result account={account} latest={latest} /> : null;
}

function Yesterday({ account, day }: Props & { day: number }): VNode | null {
  const page = usePage(account, `flights/${day}`, 3);
  if (!page || page === "unreachable" || page.rows.length === 0) return null;
  return (
    <>
      <h3 class="caption">{words.yesterday}</h3>
      <Table account={account} page={page} topOnly />
    </>
  );
}

export function FlightBoard({ account, day, today }: Props & { day: number; today: boolean }): VNode {
  const page = usePage(account, `flights/${day}`, 5);
  return (
    <section class="leaderboard flight-board" aria-label={text.door.leaderboard}>
      <h3 class="caption">{`${text.door.leaderboard} · ${account.needs.engine.itineraryOfDay(day).name}`}</h3>
      <Table account={account} page={page} />
      {today && day > FIRST_FLIGHT_DAY && <Yesterday account={account} day={day - 1} />}
    </section>
  );
}

/** Of the track that the menu has. */
export function LeaderboardScreen({ account }: Props): VNode {
  const { loop, chooser, navigation } = account.needs;
  const [cart, setCart] = useState("");
  const { name, hashes, laps = 0 } = loop.outline.value ?? {};
  const { rules, reverse, mirror } = chooser.choices.value;
  const page = usePage(
    account,
    `boards/${boardId({ trackHash: hashes?.[rules] ?? "", rules, reverse, mirror, laps })}`,
    TOP,
    cart,
  );
  const facts = [name, text.menu.ruleSets[rules], reverse && text.menu.reverse, mirror && text.menu.mirror];
  return (
    <Board kind="leaderboard whole-board" label={text.door.leaderboard}>
      <header>
        <h2>
          <Flaps>{text.door.leaderboard}</Flaps>
        </h2>
        <Action primary shortcut={text.keys.escape} onClick={() => navigation.close()}>
          {text.close}
        </Action>
      </header>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <select aria-label={words.cart} value={cart} onChange={(event) => setCart(event.currentTarget.value)}>
        {["", ...chooser.cartNames].map((each) => (
          <option key={each} value={each}>
            {entry(text.garage.carts, each)?.name ?? (each || words.anyCart)}
          </option>
        ))}
      </select>
      {page && page !== "unreachable" && <Standing account={account} page={page} />}
      <Table account={account} page={page} reports />
    </Board>
  );
}

export function AccountSettings({ account }: Props): VNode {
  const [said, say] = useState("");
  const [asked, ask] = useState(false);
  const attempt = (work: Promise<void>, done: string): Promise<void> => work.then(() => done, explain).then(say);
  return (
    <section class="group">
      <h3>{text.door.leaderboard}</h3>
      {account.name && (
        <>
          <NameForm
            name={account.name}
            action={words.rename}
            onName={(name) => attempt(account.rename(name), words.renamed)}
          />
          <Action onClick={() => ask(!asked)}>{words.forget}</Action>
          {asked && <Action onClick={() => attempt(account.forget(), words.forgotten)}>{words.forgetSure}</Action>}
        </>
      )}
      <small role="status">{said || (!account.name && words.notJoined)}</small>
    </section>
  );
}
