// Measurements of rendered sound.

export const RATE = 48_000;

export type Channels = Float32Array[];

export function between(channels: Channels, fromS: number, toS: number): Channels {
  return channels.map((samples) => samples.subarray(Math.round(fromS * RATE), Math.round(toS * RATE)));
}

/** Not a number if any sample is not. */
export function peak(channels: Channels): number {
  let most = 0;
  for (const samples of channels) for (const sample of samples) most = Math.max(most, Math.abs(sample));
  return most;
}

/** The root of the mean square, in decibels below full scale. */
export function levelDb(channels: Channels): number {
  let sum = 0;
  for (const samples of channels) for (const sample of samples) sum += (sample * sample) / samples.length;
  return 10 * Math.log10(sum / channels.length);
}

/** A windowed sinc that passes 20 kHz and above, and takes 70 dB from all below 15 kHz. */
const HIGH_PASS = Float64Array.from({ length: 49 }, (_, i) => {
  const n = i - 24;
  const cut = 18_000 / RATE;
  const blackman = 0.42 + 0.5 * Math.cos((Math.PI * n) / 24) + 0.08 * Math.cos((Math.PI * n) / 12);
  return blackman * (n === 0 ? 1 - 2 * cut : -Math.sin(2 * Math.PI * cut * n) / (Math.PI * n));
});
/** What that filter leaves of a jump of 1. */
const TRACE_OF_A_JUMP = 0.125;

/**
 * The worst click, as the height of a jump between two samples that would leave the same trace. A jump spreads over
 * the whole spectrum, so it shows at the top, where the game puts nothing on purpose.
 */
export function worstClick(channels: Channels): { jump: number; atS: number } {
  let [most, at] = [0, 0];
  for (const samples of channels) {
    for (let i = 0; i + HIGH_PASS.length <= samples.length; i++) {
      let sum = 0;
      for (let tap = 0; tap < HIGH_PASS.length; tap++) sum += (HIGH_PASS[tap] as number) * (samples[i + tap] as number);
      if (Math.abs(sum) > most) [most, at] = [Math.abs(sum), i + 24];
    }
  }
  return { jump: most / TRACE_OF_A_JUMP, atS: at / RATE };
}

/** The strongest pitch between two, to the nearest half per cent, in the first channel. */
export function strongestHz([samples = new Float32Array()]: Channels, lowHz: number, highHz: number): number {
  const windowed = samples.map((sample, i) => sample * Math.sin((Math.PI * i) / samples.length) ** 2);
  let [best, bestPower] = [0, 0];
  for (let hz = lowHz; hz < highHz; hz *= 1.005) {
    // Goertzel's recurrence.
    const turn = 2 * Math.cos((2 * Math.PI * hz) / RATE);
    let [last, before] = [0, 0];
    for (const sample of windowed) {
      const next = sample + turn * last - before;
      before = last;
      last = next;
    }
    const power = last * last + before * before - turn * last * before;
    if (power > bestPower) [best, bestPower] = [hz, power];
  }
  return best;
}

/** The correlation of the first channels: 1 for the same wave at any volume, and about 0 for unrelated ones. */
export function likeness([a = new Float32Array()]: Channels, [b = new Float32Array()]: Channels): number {
  const dot = (x: Float32Array, y: Float32Array): number => x.reduce((sum, sample, i) => sum + sample * (y[i] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
