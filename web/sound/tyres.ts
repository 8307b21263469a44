// The lasting sounds of the listener's own cart besides its motor: tyres, the ground, a wall, the wind, the reverse alarm.
import { OWN, read } from "./heard.ts";
import { Dial, type Layer, type Synth, type Wave } from "./synth.ts";

type Own = Record<keyof typeof OWN, number> & {
  /** Speed as a share of a usual top speed. */
  pace: number;
  /** The share of the wheels that are on plain road. */
  road: number;
};

interface Texture {
  wave: Wave | "noise";
  /** How narrow the noise's band is. */
  q?: number;
  /** How deeply the level trembles, 0 to 1, and how fast. Without a rate it does so at random, like grit. */
  flutter?: number;
  flutterHz?: (own: Own) => number;
  hz: (own: Own) => number;
  level: (own: Own) => number;
}

const TEXTURES: Record<string, Texture> = {
  road: { wave: "noise", q: 0.8, hz: (o) => 140 + 160 * o.pace, level: (o) => 0.18 * o.road * o.pace },
  chirp: { wave: "round", flutter: 0.7, hz: (o) => 930 + 260 * o.squeal, level: (o) => 0.026 * o.squeal },
  squeal: { wave: "noise", q: 14, hz: (o) => 1350 + 350 * o.squeal, level: (o) => 0.36 * o.squeal },
  slide: { wave: "noise", q: 2.5, flutter: 0.3, hz: (o) => 750 + 450 * o.slide, level: (o) => 0.27 * o.slide },
  scrape: { wave: "noise", q: 3, flutter: 0.9, hz: (o) => 1300 + 1100 * o.pace, level: (o) => 0.24 * o.scrape },
  grind: { wave: "saw", flutter: 1, hz: (o) => 70 + 60 * o.pace, level: (o) => 0.04 * o.scrape },
  wind: { wave: "noise", q: 1.2, hz: (o) => 600 + 700 * o.pace, level: (o) => 0.16 * o.flying },
  tow: { wave: "noise", q: 5, flutter: 0.35, hz: (o) => 900 + 1100 * o.tow, level: (o) => 0.3 * o.tow },
  grass: { wave: "noise", q: 0.7, flutter: 0.4, hz: (o) => 420 + 400 * o.pace, level: (o) => 0.26 * o.grass * o.pace },
  gravel: { wave: "noise", q: 0.8, flutter: 1, hz: (o) => 1200 + 700 * o.pace, level: (o) => 0.15 * o.gravel * o.pace },
  ice: { wave: "noise", q: 4, hz: (o) => 2500 + 1200 * o.pace, level: (o) => 0.2 * o.ice * o.pace },
  oil: {
    wave: "noise",
    q: 5,
    flutter: 0.9,
    flutterHz: () => 11,
    hz: (o) => 500 + 500 * o.pace,
    level: (o) => 0.5 * o.oil * o.pace,
  },
  strip: {
    wave: "hollow",
    flutter: 0.6,
    flutterHz: () => 24,
    hz: (o) => 330 + 400 * o.pace,
    level: (o) => 0.035 * o.strip,
  },
  ramp: {
    wave: "saw",
    flutter: 1,
    flutterHz: (o) => 12 + 30 * o.pace,
    hz: (o) => 110 + 90 * o.pace,
    level: (o) => 0.08 * o.ramp * o.pace,
  },
  belt: {
    wave: "noise",
    q: 3,
    flutter: 1,
    flutterHz: (o) => 7 + 12 * o.pace,
    hz: () => 340,
    level: (o) => 0.5 * o.belt,
  },
};

const OWN_NAMES = Object.keys(OWN) as (keyof typeof OWN)[];
const USUAL_TOP_MPS = 21;
const GRIT_HZ = 70;
/** A texture that has been silent this long is unplugged, and costs the audio thread nothing. */
const REST_S = 1;
const BEEP: Layer[] = [{ wave: "hollow", hz: 1046, gain: 0.04, attackS: 0.008, holdS: 0.22, decayS: 0.04 }];
const BEEP_EVERY_S = 0.6;

class TextureVoice {
  private readonly output: GainNode;
  private readonly level: Dial;
  private readonly hz: Dial;
  private readonly flutterHz: Dial | null = null;
  private lastHeard: number | null = null;

  constructor(
    synth: Synth,
    private readonly texture: Texture,
    grit: AudioNode,
    private readonly into: AudioNode,
  ) {
    this.output = new GainNode(synth.context, { gain: 0 });
    this.level = new Dial(this.output.gain, 0.03);
    const trembling = synth.gain(1, this.output);
    if (texture.wave === "noise") {
      const band = synth.filter("bandpass", 500, texture.q ?? 1, trembling);
      synth.noise("rush", band);
      this.hz = new Dial(band.frequency);
    } else {
      this.hz = new Dial(synth.oscillator(texture.wave, 500, trembling).frequency, 0.02, 0.01);
    }
    if (!texture.flutter) return;
    const depth = synth.gain(texture.flutter, trembling.gain);
    if (texture.flutterHz) this.flutterHz = new Dial(synth.oscillator("sine", 10, depth).frequency);
    else grit.connect(depth);
  }

  follow(own: Own, at: number): void {
    const level = this.texture.level(own);
    if (level > 0) {
      if (this.lastHeard === null) this.output.connect(this.into);
      this.lastHeard = at;
      this.hz.set(this.texture.hz(own), at);
      this.flutterHz?.set(this.texture.flutterHz?.(own) ?? 0, at);
    } else if (this.lastHeard !== null && at > this.lastHeard + REST_S) {
      this.output.disconnect();
      this.lastHeard = null;
    }
    this.level.set(level, at);
  }
}

export class Tyres {
  private readonly voices: TextureVoice[];
  /** Written over for each frame. */
  private readonly own: Own = { ...OWN, pace: 0, road: 0 };
  private nextBeep = 0;

  constructor(
    private readonly synth: Synth,
    private readonly into: AudioNode,
  ) {
    // Noise keeps little of its level below so low a cut-off.
    const grit = new GainNode(synth.context, { gain: 16 });
    synth.noise("rush", synth.filter("lowpass", GRIT_HZ, 0, grit));
    this.voices = Object.values(TEXTURES).map((texture) => new TextureVoice(synth, texture, grit, into));
  }

  follow(heard: ArrayLike<number>, at: number): void {
    const { own } = this;
    for (const name of OWN_NAMES) own[name] = read(heard, OWN[name]);
    own.pace = Math.min(1.3, Math.abs(own.speedMps) / USUAL_TOP_MPS);
    own.road = Math.max(0, 1 - own.flying - own.grass - own.ice - own.oil);
    for (const voice of this.voices) voice.follow(own, at);
    if (own.reversing && at >= this.nextBeep) {
      this.synth.play(BEEP, this.into, at);
      this.nextBeep = at + BEEP_EVERY_S;
    }
  }
}
