// A board's rows, each of which is raced with one press.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { askServer } from "../platform/api.ts";
import { entry, text } from "../text/index.ts";
import { type Account, explain } from "./account.ts";
import type { BoardPage, Row } from "./api.ts";
import { raceRun } from "./race-run.ts";
import { words } from "./text.ts";

/** Null until it has come. */
export function usePage(account: Account, path: string, limit: number, cart = ""): BoardPage | "unreachable" | null {
  const query = new URLSearchParams({
    limit: String(limit),
    ...(cart && { cart }),
    ...(account.id && { player: account.id }),
  });
  const address = `${path}?${query}`;
  const [found, setFound] = useState<{ path: string; page: BoardPage | "unreachable" } | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void askServer<BoardPage>(address)
      .catch(() => "unreachable" as const)
      .then((page) => wanted && setFound({ path, page }));
    return () => {
      wanted = false;
    };
  }, [address, account.changes.value]);
  return found?.path === path ? found.page : null;
}

function Line({
  account,
  row,
  apart,
  reports,
}: {
  account: Account;
  row: Row;
  apart: boolean;
  reports?: boolean;
}): VNode {
  const { notices } = account.needs;
  const own = row.player === account.id;
  const report = (): Promise<void> =>
    account.report(row.player).then(
      () => notices.tell(words.reported),
      (error) => notices.fault(explain(error)),
    );
  return (
    <li class={`${own ? "own" : ""} ${apart ? "apart" : ""}`}>
      <button type="button" title={words.race(row.name)} onClick={() => raceRun(account.needs, row.run)}>
        <b>{row.rank}</b>
        <bdi>{row.name}</bdi>
        <small>{entry(text.garage.carts, row.cart)?.name}</small>
        <b>{row.time}</b>
      </button>
      {reports && account.id && (
        <button
          type="button"
          class="report"
          disabled={own}
          aria-label={words.report(row.name)}
          title={words.report(row.name)}
          onClick={report}
        >
          !
        </button>
      )}
    </li>
  );
}

/** The top of the board, and then those round the player. */
export function Table(props: {
  account: Account;
  page: ReturnType<typeof usePage>;
  reports?: boolean;
  topOnly?: boolean;
}): VNode {
  const { account, page, reports, topOnly } = props;
  if (!page || page === "unreachable" || page.rows.length === 0)
    return <p class="no-rows">{!page ? text.loading : page === "unreachable" ? words.unreachable : words.empty}</p>;
  const around = topOnly ? [] : (page.own?.around ?? []);
  const below = around.filter(({ run }) => !page.rows.some((row) => row.run === run));
  return (
    <ol class="board-rows" aria-label={text.door.leaderboard}>
      {[...page.rows, ...below].map((row) => (
        <Line
          key={row.run}
          account={account}
          row={row}
          reports={reports}
          apart={row === around[0] && row === below[0]}
        />
      ))}
    </ol>
  );
}
