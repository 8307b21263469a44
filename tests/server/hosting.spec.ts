// Settings, origins and proxies, and two processes behind nginx.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Guest } from "./guest.ts";
import { driverOn } from "./runs.ts";
import { api, freePort, MAIN, rigFixture } from "./serve.ts";

const test = base.extend({ rig: rigFixture });

test("a wrong setting stops the server at once, and is named without its value", async ({ rig }) => {
  const closed = await freePort();
  const wrong = [
    [{ PORT: "http" }, /PORT/],
    [{ APRON_PROXY: "nginx" }, /APRON_PROXY/],
    [{ APRON_ORIGINS: "example.org" }, /APRON_ORIGINS/],
    [{ REDIS_URL: `redis://127.0.0.1:${closed}` }, /DATABASE_URL/],
    [{ DATABASE_URL: "mysql://me:hunter2@127.0.0.1/x" }, /DATABASE_URL/],
    [{ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${closed}/x` }, /DATABASE_URL cannot be used/],
    [{ APRON_DATA: join(MAIN, "data") }, /APRON_DATA/],
  ];
  for (const [env, message] of wrong) {
    const { status, stderr } = spawnSync(process.execPath, [MAIN], {
      env: { PORT: "0", APRON_DATA: rig.folder, ...env },
      encoding: "utf8",
      timeout: 30_000,
    });
    expect([status > 0, stderr.includes("hunter2"), stderr]).toEqual([true, false, expect.stringMatching(message)]);
  }
});

test("only named origins are served, and only a named proxy is believed", async ({ rig }) => {
  const enrol = (server, headers) => api(server.url, "players", { body: { name: "Ann" }, headers });
  const limits = { APRON_LIMITS: String(1 / 60), APRON_ORIGINS: "https://games.example.org/apron/" };
  const [direct, proxied] = [await rig.server(limits), await rig.server({ ...limits, APRON_PROXY: "127.0.0.1" })];
  const statuses = async (server) => {
    const all = [];
    for (const last of [1, 2, 3]) all.push((await enrol(server, { "x-forwarded-for": `192.0.2.${last}` })).status);
    return all;
  };
  expect(await statuses(proxied)).toEqual([200, 200, 200]);
  expect(await statuses(direct)).toContain(429);
  expect((await enrol(direct, { origin: "https://other.example.org" })).code).toBe("origin");
  const allowed = await fetch(`${direct.url}api/runs`, {
    method: "OPTIONS",
    headers: { origin: "https://games.example.org" },
  });
  expect(allowed.headers.get("access-control-allow-origin")).toBe("https://games.example.org");
  for (const line of direct.output.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("msg");
  expect(await direct.metric("apron_rooms")).toBe(0);
});

test("two processes share rooms, limits and boards, and races outlast every other part", async ({ rig }) => {
  const [redis, postgres, port] = await Promise.all([rig.redis(), rig.postgres(), freePort()]);
  const env = (n) => ({
    REDIS_URL: redis.url,
    DATABASE_URL: postgres.url,
    APRON_PROXY: "127.0.0.1",
    APRON_PROCESS_ADDRESS: `127.0.0.1:${port}/${n}`,
    APRON_LIMITS: "1",
  });
  const [one, two] = await Promise.all([rig.server(env(1)), rig.server(env(2))]);
  await rig.nginx(port, [one.port, two.port]);
  const front = `http://127.0.0.1:${port}/`;
  const ring = await driverOn(join(rig.levels, "ring"), "ring");

  const [host, doomed] = [await Guest.join(one.url, "new"), await Guest.join(two.url, "new")];
  const { code } = host.lobby;
  for (const url of [two.url, front]) await Guest.join(url, code);
  expect((await Guest.join(one.url, "public")).lobby.code).toBe((await Guest.join(two.url, "public")).lobby.code);
  const { secret } = await api(one.url, "players", { body: { name: "Ann" } });
  const { board } = await api(two.url, "runs", { body: ring.drive(1).bytes, secret });
  expect((await api(one.url, `boards/${board}`)).total).toBe(1);
  // Each process gets 61 of them, and the turn of a minute may fall in between.
  const flood = await Promise.all(
    Array.from({ length: 122 }, (_, i) =>
      api((i % 2 ? one : two).url, "players", { body: { name: "x" }, headers: { "x-forwarded-for": "192.0.2.1" } }),
    ),
  );
  expect(flood.filter(({ status }) => status === 200).length).toBeLessThanOrEqual(120);
  expect([0, 1].map((i) => flood.filter(({ status }, k) => k % 2 === i && status === 200).length)).not.toEqual([
    60, 60,
  ]);

  await host.race("taxiway");
  const goesOn = async () => {
    const before = host.raceMessages;
    await expect.poll(() => host.raceMessages).toBeGreaterThan(before + 30);
  };
  const healthy = () => expect.poll(async () => (await fetch(`${one.url}healthz`)).status).toBe(200);

  await two.stop();
  await goesOn();
  await expect(Guest.join(front, doomed.lobby.code)).rejects.toThrow("noRoom");
  await Guest.join(front, code);

  await redis.stop();
  await goesOn();
  expect(await api(front, `boards/${board}`)).toMatchObject({ status: 503, error: expect.stringMatching(/Redis/) });
  await expect(Guest.join(front, code)).rejects.toThrow("busy");
  await redis.start();
  await healthy();
  await expect(() => Guest.join(front, code)).toPass();

  await postgres.stop("SIGQUIT");
  await goesOn();
  expect(await api(front, "runs", { body: ring.drive(2).bytes, secret })).toMatchObject({
    status: 503,
    error: expect.stringMatching(/database/),
  });
  expect((await fetch(`${one.url}healthz`)).status).toBe(503);
  await postgres.start();
  await healthy();
  expect((await api(front, "runs", { body: ring.drive(2).bytes, secret })).status).toBe(200);
  expect([host.left, host.last.refused]).toEqual([false, undefined]);
});

test("a database of version 1 opens whole", async ({ rig }) => {
  cpSync(join(import.meta.dirname, "fixtures/database-1.sqlite"), join(rig.folder, "data/apron.sqlite"));
  const server = await rig.server();
  const { board, secret, rows } = JSON.parse(readFileSync(join(import.meta.dirname, "fixtures/database-1.json")));
  expect(rows.length).toBe(3);
  expect((await api(server.url, `boards/${board}`)).rows).toEqual(rows);
  expect(server.operate("verify").lines).toEqual([{ verified: 3, outdated: 0, failed: 0 }]);
  expect((await api(server.url, "players/me", { method: "DELETE", secret })).status).toBe(200);
  expect((await api(server.url, `boards/${board}`)).total).toBe(2);
});
