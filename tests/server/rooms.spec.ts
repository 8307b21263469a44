import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { PROTOCOL } from "../../web/engine/exports.ts";
import { CODE_LETTERS, RACE_BYTES } from "../../web/online/protocol.ts";
import { brokenLoop, plainLoop } from "../browser/pictures.ts";
import { entryFor, Guest } from "./guest.ts";
import { api, rigFixture } from "./serve.ts";

const test = base.extend({ rig: rigFixture, server: async ({ rig }, use) => use(await rig.server()) });
// They wait on the server's clock, and not on the processor.
test.describe.configure({ mode: "parallel" });

test("points run from race to race, a dropped line keeps them, and a latecomer watches and then joins", async ({
  server,
}) => {
  const host = await Guest.join(server.url, "new");
  const { code } = host.lobby;
  expect(code).toMatch(new RegExp(`^[${CODE_LETTERS}]{8}$`));
  const pair = await Guest.join(server.url, code, { name: "<b>Bo</b>\u202e", carts: ["hover", "tug"] });
  host.room.send("terms", { ...host.lobby.terms, carts: 2 });
  await host.race();
  expect(host.last.race.lineup.people.map(({ name }) => name)).toEqual(["Ann", "<b>Bo</b>", "<b>Bo</b> 2"]);

  pair.drop();
  const back = await Guest.join(server.url, code, { secret: pair.entry.secret });
  const late = await Guest.join(server.url, code);
  await expect.poll(() => [back.last.race?.own, late.last.race?.own]).toEqual([[1, 2], []]);
  await host.until(({ races }) => races === 1);
  expect(host.lobby.members.flatMap(({ points }) => points).sort()).toEqual([10, 5, 7]);

  late.room.send("profile", { ...late.entry, carts: ["hauler"] });
  await host.until(({ members }) => members[2].carts[0] === "hauler");
  host.room.send("start", null);
  await expect.poll(() => late.last.race.own).toEqual([3]);
  expect(late.last.race.lineup.people[3].cart).toBe("hauler");
  // Nobody learns another's secret or address.
  expect(JSON.stringify(late.heard)).not.toMatch(new RegExp(`127.0.0.1|${host.entry.secret}|${host.entry.browser}`));
});

test("a host who leaves or never starts holds nobody up, and only the host chooses", async ({ server }) => {
  const first = await Guest.join(server.url, "new");
  const [second, third] = [
    await Guest.join(server.url, first.lobby.code),
    await Guest.join(server.url, first.lobby.code),
  ];
  await first.choose("ring");
  third.room.send("terms", { ...third.lobby.terms, contact: false });
  third.room.send("remove", first.self.id);
  third.room.send("ready", true);
  await second.until(({ startsInS }) => startsInS !== null);
  expect(second.lobby).toMatchObject({ terms: { contact: true }, members: { length: 3 } });
  await first.room.leave();
  await second.until(({ host }) => host === second.self.id);
  await second.until(({ phase }) => phase === "racing");
});

test("one who is removed stays out, and a full room, a wrong code and another version are refused", async ({
  server,
}) => {
  const { url } = server;
  const host = await Guest.join(url, "new", { carts: Array(4).fill("tug") });
  const { code } = host.lobby;
  const pest = await Guest.join(url, code);
  host.room.send("remove", pest.self.id);
  await expect.poll(() => pest.left).toBe(true);
  expect(pest.last.refused).toMatchObject({ why: "removed", last: true });
  await expect(Guest.join(url, code, { browser: pest.entry.browser })).rejects.toThrow("removed");

  for (let i = 0; i < 2; i++) await Guest.join(url, code, { carts: Array(4).fill("tug") });
  await expect(Guest.join(url, code)).rejects.toThrow("full");
  await expect(Guest.join(url, "ABCDEFGH")).rejects.toThrow("noRoom");
  await expect(Guest.join(url, code, { protocol: PROTOCOL - 1 })).rejects.toThrow("older");
  await expect(Guest.join(url, code, { protocol: PROTOCOL + 1 })).rejects.toThrow("newer");

  // A second tab with the seat's secret takes it, and the first is told.
  await Guest.join(url, code, { secret: host.entry.secret });
  await expect.poll(() => host.last.refused?.why).toBe("replaced");
});

test("a public room is shared, votes, and starts by itself", async ({ server }) => {
  const hidden = await Guest.join(server.url, "new");
  const [one, two] = [await Guest.join(server.url, "public"), await Guest.join(server.url, "public")];
  expect([one.lobby.code === two.lobby.code, one.lobby.code === hidden.lobby.code]).toEqual([true, false]);
  await one.until(({ startsInS }) => startsInS > 0);
  const vote = one.lobby.ballot[1];
  for (const guest of [one, two]) guest.room.send("vote", vote);
  for (const guest of [one, two]) guest.room.send("ready", true);
  await one.until(({ phase }) => phase === "racing");
  expect(one.last.race.track.id).toBe(vote);
});

test("a sent track reaches the others, and a bad one is refused with its reason", async ({ server, rig }) => {
  const host = await Guest.join(server.url, "new");
  const other = await Guest.join(server.url, host.lobby.code);
  await host.choose("", { picture: plainLoop(), ini: Buffer.from("name = Mine") });
  other.room.send("wantFiles", host.lobby.track.serial);
  await expect.poll(() => other.last.files?.picture.length).toBe(plainLoop().length);

  const cut = readFileSync(join(rig.levels, "ring/track.png")).subarray(0, 300);
  for (const [id, picture, why] of [
    ["", brokenLoop(), /loop/],
    ["", cut, /truncated/],
    ["../levels/ring", null, /ships/],
  ]) {
    host.last.refused = null;
    await host.choose(id, picture && { picture, ini: Buffer.alloc(0) });
    expect(host.last.refused).toMatchObject({ why: "badTrack", detail: expect.stringMatching(why) });
  }
  expect(host.lobby.track.name).toBe("Mine");
});

test("a page that sends nonsense, too much or too often is dropped, and the race goes on", async ({ rig }) => {
  const { url } = await rig.server({ APRON_LIMITS: "1" });
  const host = await Guest.join(url, "new");
  await host.race("taxiway");
  const faults = [
    [({ room }) => room.sendBytes(RACE_BYTES, Uint8Array.of(255, 255, 255)), "badMessage"],
    [({ room }) => room.send("constructor", {}), "badMessage"],
    [({ room, entry }) => room.send("profile", { ...entry, name: "n".repeat(25) }), "badMessage"],
    [({ room }) => room.send("signal", "free chat"), "badMessage"],
    [({ room }) => room.send("track", { files: { picture: Buffer.alloc(5 * 2 ** 20) } }), undefined],
    [({ room }) => Array.from({ length: 3000 }, () => room.sendBytes(RACE_BYTES, Uint8Array.of(0))), undefined],
  ];
  for (const [commit, why] of faults) {
    const guest = await Guest.join(url, host.lobby.code);
    commit(guest);
    await expect.poll(() => guest.left).toBe(true);
    expect(guest.last.refused?.why).toBe(why);
  }
  const before = host.raceMessages;
  await expect.poll(() => host.raceMessages).toBeGreaterThan(before + 10);

  // It may straddle the turn of a minute, so up to twice the limit.
  const statuses = [];
  while (statuses.length < 62 && statuses.at(-1) !== 429)
    statuses.push((await api(url, "rooms", { body: entryFor("new") })).status);
  expect(statuses.at(-1)).toBe(429);
});

test("seeded random messages never stop a room", async ({ server }) => {
  const host = await Guest.join(server.url, "new");
  await host.race("taxiway");
  let seed = 1;
  const below = (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  const { secret } = entryFor("new");
  for (let turn = 0; turn < 150; turn++) {
    const guest = await Guest.join(server.url, host.lobby.code, { secret });
    // Each begins with one of Colyseus's own kinds of message.
    const bytes = Uint8Array.from({ length: 1 + below(12) }, (_, i) =>
      i === 0 ? 9 + below(16) : i === 1 && turn % 2 ? 0 : below(256),
    );
    guest.room.connection.send(bytes);
  }
  const before = host.raceMessages;
  await expect.poll(() => host.raceMessages).toBeGreaterThan(before + 10);
  expect(host.last.refused).toBeUndefined();
});

test("a page that stops reading is dropped", async ({ server }) => {
  const host = await Guest.join(server.url, "new");
  const slow = await Guest.join(server.url, host.lobby.code);
  slow.room.connection.transport.ws.pause();
  await host.until(({ members }) => members[1]?.present === false);
});

test("a server that is told to stop lets its race finish", async ({ server }) => {
  const [host, idle] = [await Guest.join(server.url, "new"), await Guest.join(server.url, "new")];
  await host.race();
  const stopped = server.stop("SIGTERM");
  await expect.poll(() => idle.last.refused?.why).toBe("closing");
  expect((await fetch(`${server.url}healthz`)).status).toBe(503);
  await expect(Guest.join(server.url, "new")).rejects.toThrow("closing");
  expect(await stopped).toBe(0);
  expect(host.lobby.races).toBe(1);
});
