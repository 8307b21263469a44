import { api } from "./serve.ts";

/** Submits each run as a player of its own, eight at a time, while the server is killed so many times. */
export async function survivors(server, runs: Uint8Array[], kills: number) {
  const players = [];
  for (const i of runs.keys()) players.push(await api(server.url, "players", { body: { name: `P${i}` } }));
  const queue = [...runs.keys()];
  const acknowledged = new Map();
  let restarting = Promise.resolve();
  let [killed, refused, board] = [0, 0, ""];
  const submit = async () => {
    for (let i = queue.shift(); i !== undefined; i = queue.shift()) {
      await restarting;
      const answer = await api(server.url, "runs", { body: runs[i], secret: players[i].secret }).catch(() => null);
      // One that had no answer is sent again, as a page would. One that had is never.
      if (!answer) queue.push(i);
      else if (answer.status !== 200) refused++;
      else {
        acknowledged.set(players[i].id, answer.time_s);
        board = answer.board;
      }
      if (killed < kills && acknowledged.size >= ((killed + 1) * runs.length) / (kills + 1)) {
        killed++;
        restarting = server.stop("SIGKILL").then(() => server.start());
      }
    }
  };
  await Promise.all(Array.from({ length: 8 }, submit));
  await restarting;
  const rows = [];
  let page = { next: "" };
  while (page.next !== null) {
    page = await api(server.url, `boards/${board}?limit=100${page.next && `&after=${page.next}`}`);
    rows.push(...page.rows);
  }
  const lost = [...acknowledged].filter(
    ([id, time]) => !rows.some((row) => row.player === id && row.time_s === time),
  ).length;
  return {
    killed,
    refused,
    acknowledged: acknowledged.size,
    lost,
    doubled: Math.max(rows.length, page.total) - new Set(rows.map((row) => row.player)).size,
  };
}
