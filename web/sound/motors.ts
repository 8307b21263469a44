// One cart's electric motor: the whine of its rotor, the ring of its gears, a low hum, and the air that it moves.
// Kinds of cart differ only in numbers, so that a voice can glide from one cart to another.
import { carry, MOTOR, MOTOR_KINDS, type MotorKind, read } from "./heard.ts";
import { clamp, Dial, pitchDial, type Synth, type Wave } from "./synth.ts";

interface Build {
  /** The whine at rest, and its rise for each m/s. */
  idleHz: number;
  hzPerMps: number;
  /** The other pitches, as multiples of the whine's. */
  gearRatio: number;
  humRatio: number;
  whine: number;
  gears: number;
  hum: number;
  air: number;
}

const BUILDS: Record<MotorKind, Build> = {
  standard: { idleHz: 130, hzPerMps: 19, gearRatio: 2.98, humRatio: 0.251, whine: 1, gears: 0.2, hum: 0.9, air: 0.5 },
  light: { idleHz: 190, hzPerMps: 28, gearRatio: 2.01, humRatio: 0.251, whine: 0.9, gears: 0.25, hum: 0.5, air: 0.4 },
  heavy: { idleHz: 95, hzPerMps: 10, gearRatio: 4.02, humRatio: 0.334, whine: 0.9, gears: 0.3, hum: 1.25, air: 0.6 },
  // Two fans a little out of step, which throb.
  hover: { idleHz: 210, hzPerMps: 9, gearRatio: 1.022, humRatio: 0.25, whine: 0.6, gears: 0.5, hum: 0.3, air: 3.2 },
};

const LEVEL = 0.048;
/** A pack of rivals must not drown the listener's own motor, or the music. */
const RIVAL_SHARE = 0.75;
/** A third of the real one, so that a cart at these speeds is heard to pass. */
const SOUND_MPS = 115;
const FASTEST_MPS = 45;

interface Part {
  hz: Dial;
  level: Dial;
}

export class Motor {
  private readonly level: Dial;
  private readonly pan: Dial;
  private readonly whine: Part;
  private readonly gears: Part;
  private readonly hum: Part;
  private readonly air: Part;

  /** `tuning` sets this voice's pitch apart, so that two like carts do not merge into one. */
  constructor(
    synth: Synth,
    into: AudioNode,
    private readonly tuning: number,
  ) {
    const panner = synth.panner(0, into);
    const sum = synth.gain(0, panner);
    this.pan = new Dial(panner.pan, 0.06);
    this.level = new Dial(sum.gain, 0.06);
    const tone = (wave: Wave): Part => {
      const level = synth.gain(0, sum);
      return { hz: pitchDial(synth.oscillator(wave, 100, level).frequency), level: new Dial(level.gain) };
    };
    this.whine = tone("round");
    this.gears = tone("sine");
    this.hum = tone("reed");
    const air = synth.gain(0, sum);
    const band = synth.filter("bandpass", 400, 1.1, air);
    synth.noise("rush", band);
    this.air = { hz: new Dial(band.frequency), level: new Dial(air.gain, 0.08) };
  }

  /** This motor's floats begin at `from`. */
  follow(heard: ArrayLike<number>, from: number, at: number): void {
    const value = (field: number): number => read(heard, from + field);
    if (!value(MOTOR.running)) {
      this.level.set(0, at);
      return;
    }
    const build = BUILDS[MOTOR_KINDS[value(MOTOR.kind)] ?? "standard"];
    const speed = Math.min(Math.abs(value(MOTOR.speedMps)), FASTEST_MPS);
    const throttle = value(MOTOR.throttle);
    const boost = value(MOTOR.boost);
    const doppler = 1 + clamp(value(MOTOR.closingMps) / SOUND_MPS, -0.2, 0.2);
    const hz = (build.idleHz + build.hzPerMps * speed) * (1 + 0.03 * throttle + 0.08 * boost) * doppler * this.tuning;
    const effort = 0.3 + 0.4 * Math.min(1, speed / 12) + 0.3 * throttle;
    const distanceM = value(MOTOR.distanceM);

    this.level.set(LEVEL * effort * carry(distanceM) * (distanceM > 0 ? RIVAL_SHARE : 1), at);
    this.pan.set(clamp(value(MOTOR.pan), -1, 1), at);
    const drive = (part: Part, partHz: number, level: number): void => {
      part.hz.set(partHz, at);
      part.level.set(level, at);
    };
    drive(this.whine, hz, build.whine);
    drive(this.gears, hz * build.gearRatio, build.gears * (0.6 + 0.4 * throttle + boost));
    drive(this.hum, hz * build.humRatio, build.hum * (0.6 + 0.4 * throttle));
    drive(this.air, 350 + 30 * speed + 700 * boost, build.air + 2.8 * boost);
  }
}
