// The server's figures. Each test prints its own, and judges nothing by the clock.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import Sqlite from "libsql";
import pg from "pg";
import { RACE_BYTES } from "../../web/online/protocol.ts";
import { test as base, ROOT } from "../browser/game.ts";
import { button } from "../browser/library.ts";
import { drawNothing } from "../browser/live.ts";
import { survivors } from "../server/crashes.ts";
import { Guest } from "../server/guest.ts";
import { driverOn, loadModule } from "../server/runs.ts";
import { api, rigFixture } from "../server/serve.ts";

const test = base.extend({ rig: rigFixture });
const SHIPPED = { APRON_LEVELS: join(ROOT, "levels") };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const megabytes = async (server) => Math.round((await server.metric("process_resident_memory_bytes")) / 1e6);

async function msOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const varint = (number) => (number < 128 ? [number] : [128 | (number & 127), ...varint(number >> 7)]);

test("400 players in 50 rooms of twelve carts", async ({ rig }) => {
  const server = await rig.server(SHIPPED);
  const rooms = [];
  for (let i = 0; i < 50; i++) {
    const host = await Guest.join(server.url, "new");
    rooms.push([
      host,
      ...(await Promise.all(Array.from({ length: 7 }, () => Guest.join(server.url, host.lobby.code)))),
    ]);
    host.room.send("terms", { ...host.lobby.terms, carts: 12 });
    await host.choose(["taxiway", "carousel", "cloverleaf", "jumbo", "loading-docks"][i % 5]);
  }
  // Each sends ten messages a second, with a ping and a change of keys for a few frames ahead.
  const hands = [];
  for (const room of rooms) {
    room[0].room.send("start", null);
    await room[0].until(({ phase }) => phase === "racing");
    const began = performance.now();
    for (const [i, guest] of room.entries()) {
      let turn = i;
      const press = () => {
        const ms = Math.round(performance.now() - began);
        const keys = [1, 5, 1, 9][turn++ % 4];
        guest.room.sendBytes(
          RACE_BYTES,
          Uint8Array.of(3, ...varint(ms), ...varint(Math.round(0.06 * ms) + 4), 1, keys),
        );
      };
      hands.push(setInterval(press, 97 + i));
    }
  }
  const names = [
    'apron_seal_lateness_seconds_bucket{le="0.01"}',
    "apron_seal_lateness_seconds_count",
    "process_cpu_seconds_total",
  ];
  const read = () => Promise.all(names.map((name) => server.metric(name)));
  const before = await read();
  await sleep(30_000);
  const [prompt, sealed, seconds] = (await read()).map((figure, i) => figure - before[i]);
  for (const hand of hands) clearInterval(hand);
  expect(rooms.flat().filter((guest) => guest.left || guest.lobby.phase !== "racing").length).toBe(0);
  console.log(
    `${((100 * prompt) / sealed).toFixed(2)}% of ${sealed} frames within 10 ms, on ${(seconds / 30).toFixed(2)} of a core and ${await megabytes(server)} MB`,
  );
});

test("a reload three minutes into a race of twelve", async ({ page, rig }) => {
  const server = await rig.server(SHIPPED);
  const host = await Guest.join(server.url, "new");
  host.room.send("terms", { ...host.lobby.terms, carts: 12 });
  const [picture, ini] = ["track.png", "level.ini"].map((name) => readFileSync(join(ROOT, "levels/taxiway", name)));
  await host.choose("", { picture, ini: Buffer.from(String(ini).replace(/^laps.*/m, "laps = 12")) });
  await page.addInitScript(drawNothing);
  await page.goto(`${server.url}?room=${host.lobby.code}`);
  await button(page, "Practise").waitFor();
  host.room.send("start", null);
  await page.getByTestId("countdown").waitFor();
  await page.goto("about:blank");
  await sleep(180_000);
  const driving = await msOf(async () => {
    await page.goto(server.url, { waitUntil: "commit" });
    await page.waitForFunction(() => window.apronRush?.state()?.confirmed.frame > 60 * 176, null, { polling: 20 });
  });
  const tab = await page.context().newPage();
  await tab.addInitScript(drawNothing);
  await page.close();
  const menu = await msOf(async () => {
    await tab.goto(server.url, { waitUntil: "commit" });
    await tab.waitForFunction(() => document.querySelector(".menu"), null, { polling: 20 });
  });
  console.log(`Driving again after ${Math.round(driving)} ms, where the menu takes ${Math.round(menu)} ms`);
});

test("a submission against verifying the same run alone", async ({ rig }) => {
  const server = await rig.server();
  const taxiway = await driverOn(join(rig.levels, "taxiway"), "taxiway");
  const venue = new (await loadModule("server")).Venue();
  venue.open(taxiway.packed);
  const [alone, submitted] = [[], []];
  for (let i = 0; i < 60; i++) {
    const { bytes } = taxiway.drive(i);
    const { secret } = await api(server.url, "players", { body: { name: `P${i}` } });
    alone.push(await msOf(() => expect(venue.judge(bytes).seconds).toBeGreaterThan(0)));
    submitted.push(
      await msOf(async () => expect((await api(server.url, "runs", { body: bytes, secret })).status).toBe(200)),
    );
  }
  console.log(
    `${median(submitted).toFixed(1)} ms against ${median(alone).toFixed(1)} ms: ${(median(submitted) / median(alone)).toFixed(2)}`,
  );
});

/** A board of so many players, with times from 40 to 100 s. */
const filling = (board, size) => `
  insert into runs (id, board, player, cart, created, best, hundredths, seconds)
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${size})
    select '${board}' || i, '${board}', '${board}' || i, 'tug', '', 1, 4000 + (i % 6000 * 997) % 6000, (4000 + (i % 6000 * 997) % 6000) / 100.0 from n;
  insert into players (id, secret_hash, name, created, banned) select id, id, 'Name', '', 0 from runs where board = '${board}';
  ${[0, 1, 2, 3].map((depth) => `insert into tallies (board, cart, depth, bucket, runs) select board, '', ${depth}, hundredths >> ${4 * depth}, count(*) from runs where board = '${board}' group by 1, 4;`).join("")}`;

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`a board of a million runs against one of a thousand, on ${database}`, async ({ rig }) => {
    const DATABASE_URL = database === "PostgreSQL" ? (await rig.postgres()).url : undefined;
    const server = await rig.server({ DATABASE_URL });
    const sizes = { small: 1000, large: 1e6 };
    const script = `${filling("small", sizes.small)}${filling("large", sizes.large)} analyze;`;
    if (DATABASE_URL) {
      const pool = new pg.Pool({ connectionString: DATABASE_URL });
      await pool.query(script);
      await pool.end();
    } else {
      const file = new Sqlite(join(rig.folder, "data/apron.sqlite"));
      file.exec(`pragma cache_size = -500000; ${script}`);
      file.close();
    }
    for (const own of [false, true]) {
      const times = { small: [], large: [] };
      for (let i = 1; i <= 300; i++) {
        for (const [board, size] of Object.entries(sizes)) {
          const path = `boards/${board}?limit=10${own ? `&player=${board}${1 + ((i * 104_729) % size)}` : ""}`;
          const start = performance.now();
          const page = await api(server.url, path);
          times[board].push(performance.now() - start);
          expect([page.total, page.rows.length, page.own !== null]).toEqual([size, 10, own]);
        }
      }
      const [small, large] = [median(times.small), median(times.large)];
      console.log(
        `${own ? "With an own rank" : "Top ten"}: ${large.toFixed(1)} ms against ${small.toFixed(1)} ms: ${(large / small).toFixed(2)}`,
      );
    }
  });

  test(`ten kills during 1,000 submissions, on ${database}`, async ({ rig }) => {
    const server = await rig.server({
      DATABASE_URL: database === "PostgreSQL" ? (await rig.postgres()).url : undefined,
    });
    const ring = await driverOn(join(rig.levels, "ring"), "ring");
    const runs = Array.from({ length: 1000 }, (_, i) => ring.drive(i, { speed: 11 + (i % 9) }).bytes);
    const outcome = await survivors(server, runs, 10);
    console.log(outcome);
    expect(outcome).toMatchObject({ killed: 10, lost: 0, doubled: 0 });
  });
}

test("memory under 3,000 bad uploads, 100 at a time", async ({ rig }) => {
  const server = await rig.server();
  const { secret } = await api(server.url, "players", { body: { name: "Ann" } });
  const { bytes } = (await driverOn(join(rig.levels, "ring"), "ring")).drive(1);
  await api(server.url, "runs", { body: bytes, secret });
  const uploads = [bytes.slice(0, 90), new Uint8Array(250_000), new Uint8Array(5e6)];
  const [before, sizes, times] = [await megabytes(server), [], []];
  for (let round = 0; round < 30; round++) {
    const send = (_, i) =>
      api(server.url, "runs", { body: uploads[i % 3], secret }).catch(() => ({ status: "closed" }));
    times.push(
      await msOf(async () =>
        expect((await Promise.all(Array.from({ length: 100 }, send))).map(({ status }) => status)).not.toContain(200),
      ),
    );
    sizes.push(await megabytes(server));
  }
  console.log(
    `${before} MB before, ${Math.max(...sizes)} MB at most; a hundred are refused in ${Math.round(median(times))} ms`,
  );
});
