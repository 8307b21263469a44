// Runs in the browser, for sound.spec.ts: it plays the game's own studio into an offline context, frame by frame.
import { CUES, type Cue } from "../../web/sound/cues.ts";
import { EVENT, EVENT_KINDS, LAYOUT, MOTOR, OWN } from "../../web/sound/heard.ts";
import { Sound } from "../../web/sound/index.ts";
import { Mixer, TICK_S } from "../../web/sound/mixer.ts";
import * as meters from "./sound_meters.ts";

type Values<Fields> = Partial<Record<keyof Fields, number>>;

interface Moment {
  own?: Values<typeof OWN>;
  motors?: Values<typeof MOTOR>[];
  events?: Values<typeof EVENT>[];
}

/** The floats that game::Hearing would give. */
function heard({ own = {}, motors = [], events = [] }: Moment): Float32Array {
  const floats = new Float32Array(LAYOUT.eventsAt + events.length * LAYOUT.eventFloats);
  const write = (fields: Record<string, number>, values: Record<string, number>, from: number): void => {
    for (const [name, index] of Object.entries(fields)) floats[from + index] = values[name] ?? 0;
  };
  write(OWN, own, 0);
  for (const [i, motor] of motors.entries())
    write(MOTOR, { running: 1, ...motor }, LAYOUT.motorsAt + i * LAYOUT.motorFloats);
  for (const [i, event] of events.entries()) write(EVENT, event, LAYOUT.eventsAt + i * LAYOUT.eventFloats);
  return floats;
}

/** Worse than any real race: every value jumps about, and every second begins with a pile-up at full strength. */
function mayhem(frame: number): Float32Array {
  const scatter = (seed: number, every: number): number =>
    Math.abs(Math.sin(seed * 91.7 + Math.floor(frame / every) * 12.9) * 4375.85) % 1;
  const own = Object.fromEntries(Object.keys(OWN).map((name, i) => [name, Number(scatter(i, 13 + 5 * i) > 0.65)]));
  const motors = Array.from({ length: LAYOUT.motors }, (_, i) => ({
    running: Number(scatter(20 + i, 31) > 0.1),
    kind: Math.floor(4 * scatter(30 + i, 47)),
    distanceM: i * 4 * scatter(40 + i, 19),
    pan: 2 * scatter(50 + i, 23) - 1,
    speedMps: 30 * scatter(60 + i, 29),
    closingMps: 40 * scatter(70 + i, 37) - 20,
    throttle: Math.round(scatter(80 + i, 7)),
    boost: Math.round(scatter(90 + i, 41)),
  }));
  const events = Array.from({ length: frame % 60 < 2 ? 6 : Number(frame % 10 === 0) }, (_, i) => ({
    kind: (i + (frame % 60 < 2 ? 0 : frame / 10)) % EVENT_KINDS.length,
    strength: 1,
    pan: scatter(100 + i, 1) - 0.5,
  }));
  return heard({ own: { ...own, speedMps: 30 * scatter(19, 43) }, motors, events });
}

/** Calls `play` at the start of each frame, and returns the two channels. The volumes begin at full. */
async function render(
  seconds: number,
  play: (mixer: Mixer, frame: number) => void,
  framesPerS = 60,
): Promise<meters.Channels> {
  const context = new OfflineAudioContext(2, Math.round(seconds * meters.RATE), meters.RATE);
  const mixer = new Mixer(context);
  mixer.configure({ effects: 1, music: 1, muted: false });
  const framesPerTick = Math.ceil(framesPerS * TICK_S);
  const failure = new Promise<never>((_, reject) => {
    for (let frame = 0; frame + 1 < seconds * framesPerS; frame++) {
      const step = (): Promise<void> => {
        play(mixer, frame);
        if (frame % framesPerTick === 0) mixer.tick();
        return context.resume();
      };
      context
        .suspend(frame / framesPerS)
        .then(step)
        .catch(reject);
    }
  });
  const sound = await Promise.race([context.startRendering(), failure]);
  return [sound.getChannelData(0), sound.getChannelData(1)];
}

/** From now on, the nodes that have been connected to something and not disconnected since. */
function watchNodes(): Set<AudioNode> {
  const connected = new Set<AudioNode>();
  const { connect, disconnect } = AudioNode.prototype;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, ...to: unknown[]): unknown {
      connected.add(this);
      return Reflect.apply(connect, this, to);
    },
    disconnect(this: AudioNode, ...from: unknown[]): void {
      connected.delete(this);
      Reflect.apply(disconnect, this, from);
    },
  });
  return connected;
}

/** From now on, every live context that is made, and the peak of what it has just sent to the loudspeakers. */
function watchSpeakers(): { state: () => string; peak: () => number }[] {
  const speakers: ReturnType<typeof watchSpeakers> = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      const tap = new AnalyserNode(this);
      tap.connect(this.destination);
      Object.defineProperty(this, "destination", { value: tap });
      const samples = new Float32Array(tap.fftSize);
      const peak = (): number => {
        tap.getFloatTimeDomainData(samples);
        return meters.peak([samples]);
      };
      speakers.push({ state: () => this.state, peak });
    }
  };
  return speakers;
}

const rig = { ...meters, Sound, cues: Object.keys(CUES) as Cue[], heard, mayhem, render, watchNodes, watchSpeakers };

declare global {
  var soundRig: typeof rig;
}

window.soundRig = rig;
