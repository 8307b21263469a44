// Memory over 200 races in one tab, each on the next of the shipped tracks, at 1280 x 720 with the sound on.
//
// Each is an elimination race of six, which the player sits out and the bots drive to the flag. After every fifth its
// replay is watched for a moment. Frames do all of their work but fill pixels. The gauges (tests/browser/gauges.ts) are
// read after a full garbage collection, at the same countdown on the same track: once every track has been raced twice,
// and at the end. Wasm heap plus textures is read at the end of every race: the size of the engine's memory, which is
// its high-water mark, and every live texture and vertex buffer. Workers' engines end with their jobs and are left out.
import { test } from "../browser/game.ts";
import { fitGauges, goToNextTrack, type Readings, readEngine, readGauges, sitOutRace } from "../browser/gauges.ts";

const RACES = Number(process.env.APRON_RACES ?? 200);
const SETTLED = 40;

test.use({ viewport: { width: 1280, height: 720 } });

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

test("memory over many races", async ({ page, game, site }) => {
  test.setTimeout(RACES * 15_000);
  await page.addInitScript(fitGauges);
  await game.open(site);
  await game.start("Elimination");
  const readings: Readings[] = [];
  let most = { bytes: 0, words: "" };
  for (let race = 1; race <= RACES; ++race) {
    await sitOutRace(game);
    const { wasmBytes, graphicsBytes } = await readEngine(game);
    const words = `${megabytes(wasmBytes)} + ${megabytes(graphicsBytes)}, first on ${(await game.outline()).name}`;
    if (wasmBytes + graphicsBytes > most.bytes) most = { bytes: wasmBytes + graphicsBytes, words };
    if (race % 5 === 0) {
      await page.keyboard.press("KeyV");
      await game.pass(2, false);
      await page.keyboard.press("Escape");
    }
    await goToNextTrack(game);
    if (race !== SETTLED && race !== RACES) continue;
    // Sounds ring on in real time.
    await page.waitForTimeout(3000);
    await game.pass(0, false);
    readings.push(await readGauges(game));
  }

  console.log(`Wasm heap plus textures, at most: ${megabytes(most.bytes)} (${most.words})`);
  const [first, last] = readings as [Readings, Readings];
  for (const name of Object.keys(first) as (keyof Readings)[]) {
    const shown = name.endsWith("Bytes") ? megabytes : String;
    const ratio = first[name] === last[name] ? 1 : last[name] / first[name];
    console.log(
      `${name}: ${shown(first[name])} after ${SETTLED} races, ${shown(last[name])} after ${RACES}: ratio ${ratio.toFixed(3)}`,
    );
  }
});
