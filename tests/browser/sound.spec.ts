// What the game sounds like, measured on offline renderings of its own studio.
import { expect } from "@playwright/test";
import { EVENT_KINDS, MOTOR_KINDS } from "../../web/sound/heard.ts";
import { arrange } from "../../web/sound/notation.ts";
import { PIECES, type Theme } from "../../web/sound/pieces.ts";
import { offlineTest as test } from "./sound_page.ts";

/** A jump of this size between two samples is 46 dB below full scale. */
const CLICK = 0.005;
const HIGHEST_PEAK = 0.95;
const SILENCE = 1e-5;
const THEMES = Object.keys(PIECES) as Theme[];

test("the click detector finds a cut note and one wrong step in a busy race", async ({ page }) => {
  const found = await page.evaluate(async () => {
    const { render, mayhem, worstClick, RATE } = soundRig;
    const note = async (fades: boolean): Promise<Float32Array[]> => {
      const context = new OfflineAudioContext(1, RATE, RATE);
      const [tone, level] = [new OscillatorNode(context, { frequency: 220.5 }), new GainNode(context, { gain: 0.03 })];
      tone.connect(level).connect(context.destination);
      tone.start();
      if (fades) level.gain.setTargetAtTime(0, 0.5, 0.01);
      else tone.stop(0.5);
      return [(await context.startRendering()).getChannelData(0)];
    };
    const race = await render(1, (mixer, frame) => mixer.hear(mayhem(frame)));
    const damaged = race.map((samples) => samples.map((sample, i) => sample + (i >= 0.7 * RATE ? 0.01 : 0)));
    return {
      cut: worstClick(await note(false)),
      faded: worstClick(await note(true)),
      race: worstClick(race),
      damaged: worstClick(damaged),
    };
  });
  expect(found.cut.jump).toBeCloseTo(0.03, 2);
  expect(found.cut.atS).toBeCloseTo(0.5, 3);
  expect(found.damaged.jump).toBeGreaterThan(CLICK);
  expect(found.damaged.atS).toBeCloseTo(0.7, 3);
  expect(found.faded.jump).toBeLessThan(CLICK / 100);
  expect(found.race.jump).toBeLessThan(CLICK);
});

test("a busy race with music and every cue, at full volume, neither clips nor clicks", async ({ page }) => {
  const sound = await page.evaluate(async () => {
    const { render, mayhem, cues, peak, levelDb, worstClick } = soundRig;
    const sound = await render(8, (mixer, frame) => {
      mixer.music("apron", 14);
      mixer.hear(mayhem(frame));
      const cue = cues[frame / 30];
      if (cue) mixer.cue(cue);
    });
    return { peak: peak(sound), db: levelDb(sound), click: worstClick(sound) };
  });
  expect(sound.db).toBeGreaterThan(-20);
  expect(sound.peak).toBeLessThan(HIGHEST_PEAK);
  expect(sound.click.jump, `at ${sound.click.atS} s`).toBeLessThan(CLICK);
});

for (const theme of THEMES) {
  test(`the ${theme} music plays across its loop point and starts again in time`, async ({ page }) => {
    const { seconds } = arrange(PIECES[theme]);
    const music = await page.evaluate(
      async ([theme, seconds]) => {
        const { render, between, peak, levelDb, worstClick, likeness } = soundRig;
        const looped = await render(4, (mixer) => mixer.music(theme, seconds - 2), 4);
        const opening = await render(2, (mixer) => mixer.music(theme), 4);
        return {
          peak: peak(looped),
          click: worstClick(looped),
          levelsDb: [0.5, 1.5, 2.5].map((from) => levelDb(between(looped, from, from + 1))),
          likeness: likeness(between(looped, 3, 4), between(opening, 1, 2)),
        };
      },
      [theme, seconds] as const,
    );
    expect(music.peak).toBeLessThan(HIGHEST_PEAK);
    expect(music.click.jump, `at ${music.click.atS} s`).toBeLessThan(CLICK);
    expect(Math.min(...music.levelsDb)).toBeGreaterThan(-29);
    expect(Math.max(...music.levelsDb)).toBeLessThan(-16);
    expect(music.likeness).toBeGreaterThan(0.9);
  });
}

test("every piece has its own tempo and at least 16 full bars, and every note is in range", () => {
  expect(new Set(THEMES.map((theme) => PIECES[theme].bpm)).size).toBe(THEMES.length);
  for (const piece of Object.values(PIECES)) {
    const bars = piece.sections.flatMap((section) => section.tune);
    expect(bars.length).toBeGreaterThanOrEqual(16);
    expect(bars.filter(([, melody]) => melody.split(" ").length !== 2 * piece.beatsPerBar)).toEqual([]);
    const { notes } = arrange(piece);
    expect(notes.filter((note) => "midi" in note && !(note.midi >= 36 && note.midi <= 96))).toEqual([]);
    expect(notes.map((note) => note.role)).toEqual(expect.arrayContaining(["melody", "bass", "chords", "drums"]));
  }
});

test("changes of theme and volume do not click, and no theme is silence", async ({ page }) => {
  const music = await page.evaluate(async (themes) => {
    const { render, between, peak, levelDb, worstClick } = soundRig;
    const sound = await render(
      8,
      (mixer, frame) => {
        mixer.music(themes[Math.floor(frame / 9)] ?? null);
        mixer.configure({ effects: 1, music: frame % 4 === 0 ? 0.2 : 1, muted: false });
      },
      10,
    );
    return { db: levelDb(between(sound, 0, 5)), after: peak(between(sound, 7.7, 8)), click: worstClick(sound) };
  }, THEMES);
  expect(music.db).toBeGreaterThan(-30);
  expect(music.click.jump, `at ${music.click.atS} s`).toBeLessThan(CLICK);
  expect(music.after).toBeLessThan(SILENCE);
});

test("mute, zero volumes, a pause and the end of a race each fade to silence, and the sound returns", async ({
  page,
}) => {
  const ways = await page.evaluate(async () => {
    const { render, mayhem, between, peak, worstClick } = soundRig;
    const results = [];
    for (const way of ["mute", "volumes", "pause", "end"]) {
      const sound = await render(
        2.2,
        (mixer, frame) => {
          const now = frame >= 12 && frame < 54 ? way : "";
          if (way === "mute" || way === "volumes") mixer.music("night");
          const volume = now === "volumes" ? 0 : 1;
          mixer.configure({ effects: volume, music: volume, muted: now === "mute" });
          mixer.setPaused(now === "pause");
          if (now !== "end") mixer.hear(mayhem(2 * frame));
        },
        30,
      );
      const peaks = { before: peak(between(sound, 0, 0.4)), during: peak(between(sound, 1.4, 1.8)) };
      results.push({ way, ...peaks, after: peak(between(sound, 1.9, 2.2)), click: worstClick(sound).jump });
    }
    return results;
  });
  for (const { way, before, during, after, click } of ways) {
    expect(Math.min(before, after), way).toBeGreaterThan(0.1);
    expect(during, way).toBeLessThan(SILENCE);
    expect(click, way).toBeLessThan(CLICK);
  }
});

test("each volume governs its own sounds alone, and a pause only lowers the music", async ({ page }) => {
  const db = await page.evaluate(async () => {
    const { render, between, levelDb } = soundRig;
    const level = async (what: "music" | "cue", effects: number, music: number, paused = false): Promise<number> => {
      const sound = await render(
        1.2,
        (mixer, frame) => {
          mixer.configure({ effects, music, muted: false });
          mixer.setPaused(paused);
          if (what === "music") mixer.music("menu");
          else if (frame === 6) mixer.cue("countdown");
        },
        10,
      );
      return levelDb(between(sound, 0.6, 1.2));
    };
    const [music, cue] = [await level("music", 0, 1), await level("cue", 1, 0)];
    return {
      halfMusic: (await level("music", 1, 0.5)) - music,
      pausedMusic: (await level("music", 1, 1, true)) - music,
      halfCue: (await level("cue", 0.5, 1)) - cue,
    };
  });
  expect(db.halfMusic).toBeCloseTo(-12, 0);
  expect(db.halfCue).toBeCloseTo(-12, 0);
  expect(db.pausedMusic).toBeCloseTo(-9, 0);
});

test("a motor's pitch follows its speed, its kind and its approach", async ({ page }) => {
  const hz = await page.evaluate(async (kinds) => {
    const { render, heard, between, strongestHz } = soundRig;
    const pitches = async (motors: Record<string, number>[]): Promise<number[]> => {
      const sound = await render(
        0.6 * motors.length,
        (mixer, frame) => mixer.hear(heard({ motors: [{ throttle: 1, ...motors[Math.floor(frame / 6)] }] })),
        10,
      );
      return motors.map((_, i) => strongestHz(between(sound, 0.6 * i + 0.4, 0.6 * i + 0.6), 150, 2000));
    };
    return {
      bySpeed: await pitches([5, 10, 15, 20].map((speedMps) => ({ speedMps }))),
      byKind: await pitches(kinds.map((_, kind) => ({ speedMps: 20, kind }))),
      byApproach: await pitches([10, -10].map((closingMps) => ({ speedMps: 20, closingMps }))),
    };
  }, MOTOR_KINDS);
  const rises = (pitches: number[]): number[] => pitches.slice(1).map((pitch, i) => pitch / (pitches[i] ?? 0));
  const [standard = 0, light = 0, heavy = 0, hover = 0] = hz.byKind;
  expect(Math.min(...rises(hz.bySpeed))).toBeGreaterThan(1.15);
  expect(Math.min(...rises([heavy, hover, standard, light]))).toBeGreaterThan(1.15);
  expect(rises(hz.byApproach)[0]).toBeLessThan(0.9);
});

test("loudness follows distance and strength, and pan chooses the ear", async ({ page }) => {
  const db = await page.evaluate(async () => {
    const { render, heard, between, levelDb } = soundRig;
    type Moment = Parameters<typeof heard>[0];
    const play = async (moment: Moment): Promise<Float32Array[]> => {
      const lasting = heard({ ...moment, events: [] });
      return between(
        await render(0.8, (mixer, frame) => mixer.hear(frame === 4 ? heard(moment) : lasting), 10),
        0.4,
        0.8,
      );
    };
    const levels = (moments: Moment[]): Promise<number[]> => Promise.all(moments.map((m) => play(m).then(levelDb)));
    const ears = async (moment: Moment): Promise<number[]> => (await play(moment)).map((ear) => levelDb([ear]));
    return {
      motorByDistance: await levels([0, 8, 20, 45].map((distanceM) => ({ motors: [{ speedMps: 15, distanceM }] }))),
      hitByDistance: await levels([0, 8, 20, 45].map((distanceM) => ({ events: [{ strength: 1, distanceM }] }))),
      hitByStrength: await levels([1, 0.5, 0.2, 0].map((strength) => ({ events: [{ strength }] }))),
      motorOnTheLeft: await ears({ motors: [{ speedMps: 15, pan: -0.7 }] }),
      hitOnTheLeft: await ears({ events: [{ strength: 1, pan: -0.7 }] }),
    };
  });
  for (const [name, levels] of Object.entries(db)) {
    const drops = levels.slice(1).map((level, i) => (levels[i] ?? 0) - level);
    expect(Math.min(...drops), name).toBeGreaterThan(3);
    expect(levels.every(Number.isFinite), name).toBe(true);
  }
});

test("every event, cue and texture is heard alone, and without a click", async ({ page }) => {
  const textures = [
    "squeal",
    "slide",
    "scrape",
    "reversing",
    "flying",
    "grass",
    "gravel",
    "ice",
    "oil",
    "strip",
    "ramp",
    "belt",
  ];
  const sounds = await page.evaluate(
    async ([events, textures]) => {
      const { render, heard, cues, peak, worstClick } = soundRig;
      type Mixer = Parameters<Parameters<typeof render>[1]>[0];
      const alone = (play: (mixer: Mixer) => void): Promise<Float32Array[]> =>
        render(0.6, (mixer, frame) => (frame === 1 ? play(mixer) : mixer.hear(heard({}))), 4);
      const plainRoad = await alone((mixer) => mixer.hear(heard({ own: { speedMps: 15 } })));
      const results: { name: string; peak: number; click: number }[] = [];
      const measure = (name: string, sound: Float32Array[]): void => {
        results.push({ name, peak: peak(sound), click: worstClick(sound).jump });
      };
      for (const cue of cues) measure(cue, await alone((mixer) => mixer.cue(cue)));
      for (const [kind, name] of events.entries()) {
        measure(name, await alone((mixer) => mixer.hear(heard({ events: [{ kind, strength: 1 }] }))));
      }
      for (const name of textures) {
        const sound = await alone((mixer) => mixer.hear(heard({ own: { speedMps: 15, [name]: 1 } })));
        measure(
          name,
          sound.map((samples, ear) => samples.map((sample, i) => sample - (plainRoad[ear]?.[i] ?? 0))),
        );
      }
      return results;
    },
    [EVENT_KINDS, textures] as const,
  );
  expect(sounds.filter((sound) => !(sound.peak > 0.03 && sound.peak < HIGHEST_PEAK && sound.click < CLICK))).toEqual(
    [],
  );
});

test("floats that are missing or not finite are passed over", async ({ page }) => {
  const peak = await page.evaluate(async () => {
    const { render, mayhem, peak } = soundRig;
    const sound = await render(1, (mixer, frame) => {
      const spoilt = mayhem(frame).map((value, i) => ((i + frame) % 3 === 0 ? (frame % 2) / 0 : value));
      mixer.hear(spoilt.subarray(0, frame));
    });
    return peak(sound);
  });
  expect(peak).toBeGreaterThan(0.01);
  expect(peak).toBeLessThan(HIGHEST_PEAK);
});

test("when all has died away, every node made on the way has been disconnected", async ({ page }) => {
  await page.evaluate(async () => {
    const { render, mayhem, heard, cues, watchNodes } = soundRig;
    await render(
      7,
      (mixer, frame) => {
        if (frame === 15) window.nodesAtWork = window.connectedNodes.size;
        // The first theme also makes the room, which stays.
        mixer.music(frame < 1 ? "menu" : frame < 10 ? "night" : frame < 20 ? "snow" : null);
        if (frame === 0) window.connectedNodes = watchNodes();
        mixer.hear(frame < 20 ? mayhem(10 * frame) : heard({}));
        const cue = cues[frame];
        if (cue) mixer.cue(cue);
      },
      10,
    );
  });
  expect(await page.evaluate(() => window.nodesAtWork)).toBeGreaterThan(50);
  await expect.poll(() => page.evaluate(() => window.connectedNodes.size)).toBe(0);
});

declare global {
  var connectedNodes: Set<AudioNode>;
  var nodesAtWork: number;
}
