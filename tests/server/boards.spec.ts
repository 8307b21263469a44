// The same tests on both databases.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { FIRST_FLIGHT_DAY } from "../../web/engine/exports.ts";
import { APRON } from "../browser/game.ts";
import { smallLoop } from "../browser/pictures.ts";
import { survivors } from "./crashes.ts";
import { driverOn } from "./runs.ts";
import { api, rigFixture } from "./serve.ts";

for (const database of ["SQLite", "PostgreSQL"]) {
  const test = base.extend({
    rig: rigFixture,
    server: async ({ rig }, use) =>
      use(await rig.server({ DATABASE_URL: database === "PostgreSQL" ? (await rig.postgres()).url : undefined })),
    ring: async ({ rig }, use) => use(await driverOn(join(rig.levels, "ring"), "ring")),
    enrol: async ({ server }, use) =>
      use(async (name) => {
        const player = await api(server.url, "players", { body: { name } });
        return {
          ...player,
          send: (run, query = "") => api(server.url, `runs${query}`, { body: run.bytes ?? run, secret: player.secret }),
        };
      }),
  });

  test.describe(database, () => {
    test("ranks, pages and neighbours agree with a sort, through improvements and removals", async ({
      server,
      ring,
      enrol,
    }) => {
      const players = await Promise.all(Array.from({ length: 25 }, (_, i) => enrol(`P${i}`)));
      let listed = [];
      let board = "";
      for (let seed = 0; seed < 90; seed++) {
        const [player, cart] = [players[(seed * 7) % 25], ["tug", "hover"][seed % 2]];
        const answer = await player.send(ring.drive(seed, { cart, speed: 12 + (seed % 3) }));
        expect(answer.status).toBe(200);
        listed.push({ player: player.id, cart, time: answer.time_s });
        board = answer.board;
      }
      expect(board).toMatch(/^[\w-]+$/);
      await api(server.url, "players/me", { method: "DELETE", secret: players[3].secret });
      expect(server.operate("ban", players[4].id).status).toBe(0);
      const [top] = (await api(server.url, `boards/${board}`)).rows;
      expect(server.operate("remove-run", top.run).status).toBe(0);
      listed = listed.filter(
        (run) =>
          ![players[3].id, players[4].id].includes(run.player) && (run.player !== top.player || run.cart !== top.cart),
      );

      for (const cart of ["", "hover"]) {
        const sorted = listed.filter((run) => !cart || run.cart === cart).sort((a, b) => a.time - b.time);
        const bests = sorted.filter((run, i) => sorted.findIndex(({ player }) => player === run.player) === i);
        const path = `boards/${board}?limit=4${cart && `&cart=${cart}`}`;
        const rows = [];
        for (let after = ""; after !== null; ) {
          const page = await api(server.url, path + (after && `&after=${after}`));
          expect(page.total).toBe(bests.length);
          rows.push(...page.rows);
          after = page.next;
        }
        expect(rows.map(({ time_s, player }) => [time_s, player])).toEqual(
          bests.map(({ time, player }) => [time, player]),
        );
        expect(rows.map(({ rank }) => rank)).toEqual(
          rows.map((row) => 1 + rows.findIndex(({ time }) => time === row.time)),
        );
        for (const i of [0, 7, rows.length - 1]) {
          const { own } = await api(server.url, `${path}&player=${rows[i].player}`);
          expect(own).toMatchObject({ ...rows[i], around: rows.slice(Math.max(0, i - 2), i + 3) });
        }
      }
      expect((await players[4].send(ring.drive(99))).code).toBe("banned");
      expect((await players[3].send(ring.drive(99))).status).toBe(401);
      expect(server.operate("verify")).toMatchObject({ status: 0, lines: [{ failed: 0, outdated: 0 }] });
    });

    test("nobody sets a time that they did not drive, or under another's name", async ({
      server,
      ring,
      enrol,
      rig,
    }) => {
      const [ann, bob] = [await enrol("Ann"), await enrol("Bob")];
      const run = ring.drive(1, { laps: 3 });
      const { board, time_s } = await ann.send(run);
      expect(Math.abs(time_s - run.total / 100)).toBeLessThan(0.01);
      expect(await ann.send(run)).toMatchObject({ status: 200, rank: 1 });
      expect((await bob.send(run)).code).toBe("copy");
      expect((await bob.send(ring.drive(1, { laps: 3, wait: 5 }))).code).toBe("copy");
      expect((await bob.send(ring.drive(2, { mode: "race" }))).error).toMatch(/other carts/);
      const bots = join(rig.folder, "bot.apron");
      execFileSync(APRON, ["race", join(rig.levels, "ring"), "--bots", "1", "--rules", "rush", "--record", bots]);
      expect((await bob.send(readFileSync(bots))).error).toMatch(/bot/);
      for (const secret of [undefined, ann.id, "x"])
        expect((await api(server.url, "runs", { body: run.bytes, secret })).status).toBe(401);

      const { rows } = await api(server.url, `boards/${board}`);
      expect(rows).toMatchObject([{ rank: 1, name: "Ann", time_s }]);
      const ghost = new Uint8Array(await (await fetch(`${server.url}api/runs/${rows[0].run}/ghost`)).arrayBuffer());
      expect(ring.engine.readReplay(ghost, "").total).toBe(run.total);
      expect((await bob.send(ghost)).status).toBe(422);
      expect(server.output).not.toMatch(new RegExp(`${ann.secret}|hunter2`));
    });

    test("uploads that are cut, oversized, endless or false are refused with the reason", async ({
      server,
      ring,
      enrol,
    }) => {
      const ann = await enrol("Ann");
      const { bytes } = ring.drive(1);
      const flipped = bytes.map((byte, i) => (i === 80 ? byte ^ 1 : byte));
      const uploads = [
        [bytes.slice(0, 90), 422, /cut short/],
        [flipped, 422, /damaged/],
        [Buffer.from("hello"), 422, /not an Apron/],
        [new Uint8Array(300_000), 413, /256 KB/],
      ];
      for (const [upload, status, error] of uploads)
        expect(await ann.send(upload)).toMatchObject({ status, error: expect.stringMatching(error) });

      const socket = connect(server.port, "127.0.0.1").on("error", () => {});
      socket.write(
        `POST /api/runs HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${ann.secret}\r\nTransfer-Encoding: chunked\r\n\r\n`,
      );
      const pouring = setInterval(() => socket.write(`4000\r\n${"x".repeat(0x4000)}\r\n`), 5);
      expect(String((await once(socket, "data"))[0])).toMatch(/^HTTP.1.1 413/);
      clearInterval(pouring);
      socket.destroy();

      for (const body of ["{", { name: "" }, { name: " \u200b" }, { name: 7 }, { name: "n".repeat(25) }])
        expect((await api(server.url, "players", { body })).status).toBe(400);
      for (const path of ["boards/a?after=x", "boards/a?limit=1e9", "boards/%00", "boards/%zz", "flights/x"])
        expect((await api(server.url, path)).status).toBe(400);
    });

    test("a changed track starts a new board and keeps the old, and a flight has its day's", async ({
      server,
      ring,
      enrol,
      rig,
    }) => {
      const ann = await enrol("Ann");
      const old = await ann.send(ring.drive(1));
      writeFileSync(join(rig.levels, "ring/track.png"), smallLoop(280));
      expect((await ann.send(ring.drive(2))).error).toMatch(/another version/);
      const fresh = await ann.send((await driverOn(join(rig.levels, "ring"), "ring")).drive(1));
      expect(fresh.board).not.toBe(old.board);
      expect((await api(server.url, `boards/${old.board}`)).total).toBe(1);
      expect(server.operate("verify", "--remove").lines).toEqual([{ verified: 1, outdated: 1, failed: 0 }]);

      const [folder, day] = [join(rig.folder, "flight"), FIRST_FLIGHT_DAY];
      execFileSync(APRON, ["generate", "--date", "2026-12-01", "-o", folder]);
      const flight = await driverOn(folder, "");
      const { cart } = flight.engine.itineraryOfDay(day);
      const run = flight.drive(1, { cart, speed: 12 });
      expect((await ann.send(run, "?day=99999")).error).toMatch(/no flight/);
      expect(
        (await ann.send(flight.drive(1, { cart: cart === "tug" ? "hover" : "tug" }), `?day=${day}`)).error,
      ).toMatch(/is flown in/);
      expect((await ann.send(run, `?day=${day}`)).status).toBe(200);
      expect((await api(server.url, `flights/${day}`)).rows).toMatchObject([{ name: "Ann" }]);
    });

    test("a name stays text, and can be changed, reported and cleared", async ({ server, ring, enrol, rig }) => {
      const name = `"><i>$&';--`;
      const [ann, bob] = [await enrol("Ann"), await enrol("Bob")];
      const { board } = await ann.send(ring.drive(1));
      await api(server.url, "players/me", { method: "PATCH", body: { name }, secret: ann.secret });
      const [row] = (await api(server.url, `boards/${board}`)).rows;
      expect(row.name).toBe(name);
      const page = await (await fetch(`${server.url}?run=${row.run}`)).text();
      expect(page).toContain(`og:title" content="&quot;&gt;&lt;i&gt;$&amp;&#39;;--: ${row.time} on Ring"`);
      const picture = Buffer.from(await (await fetch(/og:image" content="([^"]+)/.exec(page)[1])).arrayBuffer());
      expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1200]);

      for (let i = 0; i < 2; i++) await api(server.url, "reports", { body: { player: ann.id }, secret: bob.secret });
      expect(server.operate("reports").lines).toEqual([{ player: ann.id, name, reports: 1 }]);
      server.operate("clear-name", ann.id);
      expect((await api(server.url, `boards/${board}`)).rows[0].name).toBe("?");
      if (database !== "SQLite") return;

      const backup = join(rig.folder, "backup.sqlite");
      expect(server.operate("backup", backup).status).toBe(0);
      expect(readFileSync(backup).includes(ann.secret)).toBe(false);
      cpSync(backup, join(rig.folder, "restored/apron.sqlite"));
      const restored = await rig.server({ APRON_DATA: join(rig.folder, "restored") });
      expect((await api(restored.url, `boards/${board}?player=${ann.id}`)).own.rank).toBe(1);
    });

    test("every run that was acknowledged outlives kill -9, once", async ({ server, ring }) => {
      expect(
        await survivors(
          server,
          Array.from({ length: 40 }, (_, seed) => ring.drive(seed).bytes),
          2,
        ),
      ).toMatchObject({ lost: 0, doubled: 0, acknowledged: 40 });
    });
  });
}
