// The one way that a passing sound is made: layers of a wave or noise, each with a filter and an envelope.
//
// Nothing clicks because every envelope starts and ends at zero. Waves have few harmonics and the noise stops at
// 10 kHz, which keeps the sound soft and leaves the top of the spectrum empty: a click would stand out there.

const falling = (count: number, power: number): number[] => Array.from({ length: count }, (_, i) => (i + 1) ** -power);

/** The strength of each harmonic. */
const WAVES = {
  sine: [1],
  round: [1, 0.35, 0.12, 0.04],
  hollow: [1, 0, 0.3, 0, 0.12, 0, 0.04],
  organ: [1, 0.7, 0.45, 0.2, 0, 0.12],
  reed: falling(8, 1.25),
  saw: falling(14, 1),
} satisfies Record<string, number[]>;

export type Wave = keyof typeof WAVES;

export interface Layer {
  wave: Wave | "noise";
  gain: number;
  /** A wave's pitch, or the middle of the noise's band. */
  hz: number;
  /** Where `hz` slides to, in `slideS` or else over the whole sound. */
  toHz?: number;
  slideS?: number;
  /** How narrow the noise's band is. */
  q?: number;
  /** A wave's low-pass filter, at the start and at the end of the hold. */
  cutoffHz?: [number, number];
  /** The rate in Hz and the depth in cents. */
  vibrato?: [number, number];
  afterS?: number;
  attackS?: number;
  /** After the attack, the level falls to the share `sustain` during `holdS`, and to nothing during `decayS`. */
  holdS?: number;
  sustain?: number;
  decayS: number;
}

/** Sounds are scheduled this far ahead, so that the audio thread never joins an envelope half-way. */
export const LEAD_S = 0.02;
const HISS_TOP_HZ = 10_000;
const RUSH_TOP_HZ = 4200;
/** A loop that lasts must be long, or the ear learns it. */
const HISS_S = 0.7;
const RUSH_S = 2.6;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const hzOf = (midi: number): number => 440 * 2 ** ((midi - 69) / 12);

const nextSeed = (seed: number): number => (Math.imul(seed, 1664525) + 1013904223) | 0;

/** An eighth-order Butterworth filter. Each stage first runs over the end, so that the samples loop without a seam. */
function lowPassLoop(samples: Float32Array, shareOfRate: number): void {
  const k = Math.tan(Math.PI * Math.min(shareOfRate, 0.45));
  for (let stage = 0; stage < 4; stage++) {
    const damping = 2 * Math.cos((Math.PI * (2 * stage + 1)) / 16);
    const scale = 1 / (1 + damping * k + k * k);
    const b = k * k * scale;
    const a1 = 2 * (k * k - 1) * scale;
    const a2 = (1 - damping * k + k * k) * scale;
    let z1 = 0;
    let z2 = 0;
    for (let i = -256; i < samples.length; i++) {
      const x = samples[i < 0 ? samples.length + i : i] ?? 0;
      const y = b * x + z1;
      z1 = 2 * b * x - a1 * y + z2;
      z2 = b * x - a2 * y;
      if (i >= 0) samples[i] = y;
    }
  }
}

export class Synth {
  private readonly waves = new Map<Wave, PeriodicWave>();
  private readonly noises: Record<"hiss" | "rush", AudioBuffer>;
  private seed = 1;

  constructor(readonly context: BaseAudioContext) {
    this.noises = { hiss: this.noiseBuffer(1, HISS_S, HISS_TOP_HZ), rush: this.noiseBuffer(1, RUSH_S, RUSH_TOP_HZ) };
  }

  /** From 0 to 1, and the same series on every visit, so that a rendering can be repeated. */
  random(): number {
    this.seed = nextSeed(this.seed);
    return this.seed / 2 ** 32 + 0.5;
  }

  /** Noise below `topHz`, whose level follows `shape` of the share of its length. */
  noiseBuffer(channels: number, seconds: number, topHz: number, shape?: (share: number) => number): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = this.context.createBuffer(channels, Math.round(seconds * sampleRate), sampleRate);
    // A faster rate spreads the same power over a wider band.
    const level = Math.sqrt(sampleRate / 48_000);
    for (let channel = 0; channel < channels; channel++) {
      const samples = buffer.getChannelData(channel);
      // The seed is a local here, because this loop holds up the first gesture.
      let seed = this.seed;
      for (let i = 0; i < samples.length; i++) {
        seed = nextSeed(seed);
        samples[i] = (seed / 2 ** 31) * level * (shape ? shape(i / samples.length) : 1);
      }
      this.seed = seed;
      lowPassLoop(samples, topHz / sampleRate);
    }
    return buffer;
  }

  gain(gain: number, into: AudioNode | AudioParam): GainNode {
    const node = new GainNode(this.context, { gain });
    if (into instanceof AudioParam) node.connect(into);
    else node.connect(into);
    return node;
  }

  filter(type: BiquadFilterType, hz: number, q: number, into: AudioNode): BiquadFilterNode {
    const node = new BiquadFilterNode(this.context, { type, frequency: hz, Q: q });
    // Otherwise a sweep works out new coefficients for every sample.
    node.frequency.automationRate = "k-rate";
    node.connect(into);
    return node;
  }

  panner(pan: number, into: AudioNode): StereoPannerNode {
    const node = new StereoPannerNode(this.context, { pan: clamp(pan, -1, 1) });
    node.connect(into);
    return node;
  }

  oscillator(wave: Wave, hz: number, into: AudioNode, at = 0): OscillatorNode {
    const periodicWave = this.waves.get(wave) ?? new PeriodicWave(this.context, { imag: [0, ...WAVES[wave]] });
    this.waves.set(wave, periodicWave);
    const node = new OscillatorNode(this.context, { periodicWave, frequency: hz });
    node.connect(into);
    node.start(at);
    return node;
  }

  /** Hiss is for passing sounds. It would be tiring in lasting ones, which take the darker rush. */
  noise(kind: "hiss" | "rush", into: AudioNode, at = 0): AudioBufferSourceNode {
    const node = new AudioBufferSourceNode(this.context, { buffer: this.noises[kind], loop: true });
    node.connect(into);
    node.start(at, this.random() * this.noises[kind].duration);
    return node;
  }

  /** Returns when the sound ends. Its nodes then disconnect themselves, and `onEnded` is called. */
  play(layers: Layer[], into: AudioNode, at: number, gain = 1, pitch = 1, onEnded?: () => void): number {
    let playing = layers.length;
    const ended = (): void => {
      if (--playing === 0) onEnded?.();
    };
    return Math.max(...layers.map((layer) => this.playLayer(layer, into, at, gain, pitch, ended)));
  }

  private playLayer(layer: Layer, into: AudioNode, at: number, gain: number, pitch: number, ended: () => void): number {
    const start = at + (layer.afterS ?? 0);
    const top = start + (layer.attackS ?? 0.004);
    const release = top + (layer.holdS ?? 0);
    const faint = release + layer.decayS;
    const end = faint + 0.015;

    const peak = Math.max(layer.gain * gain, 1e-6);
    const envelope = this.gain(0, into);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, top);
    const held = layer.holdS ? peak * (layer.sustain ?? 1) : peak;
    if (layer.holdS) envelope.gain.exponentialRampToValueAtTime(held, release);
    envelope.gain.exponentialRampToValueAtTime(held * 0.015, faint).linearRampToValueAtTime(0, end);

    const nodes: AudioNode[] = [envelope];
    const sweep = (param: AudioParam, from: number, to: number, until: number): void => {
      param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, until);
    };
    let source: AudioScheduledSourceNode;
    let frequency: AudioParam;
    if (layer.wave === "noise") {
      const band = this.filter("bandpass", layer.hz * pitch, layer.q ?? 1, envelope);
      nodes.push(band);
      source = this.noise("hiss", band, start);
      frequency = band.frequency;
    } else {
      let input: AudioNode = envelope;
      if (layer.cutoffHz) {
        const lowPass = this.filter("lowpass", layer.cutoffHz[0], 1, envelope);
        sweep(lowPass.frequency, ...layer.cutoffHz, layer.holdS ? release : faint);
        nodes.push(lowPass);
        input = lowPass;
      }
      const oscillator = this.oscillator(layer.wave, layer.hz * pitch, input, start);
      if (layer.vibrato) {
        const depth = this.gain(layer.vibrato[1], oscillator.detune);
        const wobble = this.oscillator("sine", layer.vibrato[0], depth, start);
        oscillator.detune.automationRate = "k-rate";
        wobble.stop(end);
        nodes.push(depth, wobble);
      }
      source = oscillator;
      frequency = oscillator.frequency;
    }
    if (layer.toHz) sweep(frequency, layer.hz * pitch, layer.toHz * pitch, layer.slideS ? start + layer.slideS : faint);

    source.stop(end);
    source.onended = () => {
      for (const node of [source, ...nodes]) node.disconnect();
      ended();
    };
    return end;
  }
}

/** A parameter of a lasting sound. It glides to each new value, and spares the audio thread changes too small to hear. */
export class Dial {
  private target: number;

  constructor(
    private readonly param: AudioParam,
    private readonly glideS = 0.04,
    private readonly tolerance = 0.03,
  ) {
    this.target = param.value;
  }

  set(value: number, at: number): void {
    if (Math.abs(value - this.target) <= this.tolerance * Math.abs(value)) return;
    this.target = value;
    this.param.setTargetAtTime(value, at, this.glideS);
  }
}

/** The ear is far keener on pitch than on loudness. */
export const pitchDial = (param: AudioParam): Dial => new Dial(param, 0.05, 0.002);
