// The mixing desk. It works on any audio context and takes its time from that, so it can also be rendered offline.
//
//   motors, tyres, impacts -> race -> effects volume -+
//   cues ---------------------------^                 +-> limiter -> mute -> out
//   music, room -> solo -> pause -> music volume -----+
import { CUES, type Cue, type CueSound, pitchOfSteps } from "./cues.ts";
import { LAYOUT } from "./heard.ts";
import { Impacts } from "./impacts.ts";
import { Motor } from "./motors.ts";
import { arrange } from "./notation.ts";
import { PIECES, type Theme } from "./pieces.ts";
import { Playback } from "./playback.ts";
import { clamp, Dial, LEAD_S, Synth } from "./synth.ts";
import { Tyres } from "./tyres.ts";

export interface SoundSettings {
  /** Volumes, from 0 to 1. */
  effects: number;
  music: number;
  muted: boolean;
}

export const DEFAULT_SOUND_SETTINGS: SoundSettings = { effects: 1, music: 0.8, muted: false };

/** How often `tick` is to be called. */
export const TICK_S = 0.1;
/** Lasting sounds glide, so they need no more updates than this however fast the screen is. */
const FOLLOW_EVERY_S = 0.025;
/** A race that has not been heard from for this long is over. */
const STALE_S = 0.4;
/** The same cue again sooner than this would only be louder. */
const REPEAT_S = 0.03;
const THEME_GAP_S = 0.25;
const PAUSED_MUSIC = 0.35;
const MUSIC_UNDER_SOLO = 0.25;
const CUE_LEVEL = 0.68;
/** The limiter lets the first instant of a crash through, and this leaves room for it. */
const OUTPUT_LEVEL = 0.78;
const ROOM_S = 1.3;
const ROOM_TOP_HZ = 4500;
const ROOM_LEVEL = 0.55;

/** Squared, so that the middle of a slider sounds about half as loud. */
const gainOf = (volume: number): number => (Number.isFinite(volume) ? clamp(volume, 0, 1) ** 2 : 0);

export class Mixer {
  private readonly synth: Synth;
  private readonly effects: GainNode;
  private readonly dryMusic: GainNode;
  private readonly echoingMusic: GainNode;
  private readonly dials: Record<"mute" | "effects" | "music" | "pause" | "solo" | "race", Dial>;
  private readonly motors: Motor[];
  private readonly tyres: Tyres;
  private readonly impacts: Impacts;
  private readonly lastCued = new Map<Cue, number>();
  private room: ConvolverNode | null = null;
  private theme: Theme | null = null;
  private playback: Playback | null = null;
  private fading: Playback[] = [];
  private musicAudible = false;
  private paused = false;
  private lastFollowed = Number.NEGATIVE_INFINITY;
  private soloEnds = 0;

  /** It is silent until it is configured. */
  constructor(private readonly context: BaseAudioContext) {
    const synth = new Synth(context);
    this.synth = synth;
    const mute = synth.gain(0, context.destination);
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 4,
      ratio: 20,
      attack: 0.002,
      release: 0.15,
    });
    limiter.connect(mute);
    // Always stereo: a node that changes its number of channels starts afresh, with a click.
    const stereo = (node: GainNode): GainNode => Object.assign(node, { channelCountMode: "explicit" });

    this.effects = stereo(synth.gain(0, limiter));
    const race = synth.gain(0, this.effects);
    this.motors = Array.from({ length: LAYOUT.motors }, (_, i) => new Motor(synth, race, 1 + 0.045 * i * (-1) ** i));
    this.tyres = new Tyres(synth, race);
    this.impacts = new Impacts(synth, race);

    const music = stereo(synth.gain(0, limiter));
    const pause = synth.gain(1, music);
    this.dryMusic = synth.gain(1, pause);
    this.echoingMusic = stereo(synth.gain(1, this.dryMusic));

    this.dials = {
      mute: new Dial(mute.gain, 0.015),
      effects: new Dial(this.effects.gain, 0.03, 0),
      music: new Dial(music.gain, 0.03, 0),
      pause: new Dial(pause.gain, 0.1),
      solo: new Dial(this.dryMusic.gain, 0.12),
      race: new Dial(race.gain, 0.03),
    };
  }

  configure(settings: SoundSettings): void {
    this.dials.mute.set(settings.muted ? 0 : OUTPUT_LEVEL, this.soon);
    this.dials.effects.set(gainOf(settings.effects), this.soon);
    this.dials.music.set(gainOf(settings.music), this.soon);
    this.musicAudible = gainOf(settings.music) > 0;
  }

  /** `fromS` is how far into the piece to begin. */
  music(theme: Theme | null, fromS = 0): void {
    if (theme === this.theme) return;
    this.theme = theme;
    this.room ??= this.openRoom();
    if (this.playback) {
      this.playback.fadeOut(this.soon);
      this.fading.push(this.playback);
    }
    const start = this.soon + THEME_GAP_S - fromS;
    this.playback = theme && new Playback(this.synth, arrange(PIECES[theme]), start, this.dryMusic, this.echoingMusic);
    this.tick();
  }

  hear(heard: ArrayLike<number>, share = 1): void {
    if (this.paused) return;
    const at = this.soon;
    this.impacts.follow(heard, at);
    if (at - this.lastFollowed < FOLLOW_EVERY_S) return;
    this.lastFollowed = at;
    this.dials.race.set(clamp(share || 0, 0, 1), at);
    this.tyres.follow(heard, at);
    for (const [i, motor] of this.motors.entries()) motor.follow(heard, LAYOUT.motorsAt + i * LAYOUT.motorFloats, at);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.dials.pause.set(paused ? PAUSED_MUSIC : 1, this.soon);
    if (paused) this.dials.race.set(0, this.soon);
  }

  cue(cue: Cue, steps = 0): void {
    const at = this.soon;
    if (at - (this.lastCued.get(cue) ?? -1) < REPEAT_S) return;
    this.lastCued.set(cue, at);
    const { layers, solo }: CueSound = CUES[cue];
    const end = this.synth.play(layers, this.effects, at, CUE_LEVEL, pitchOfSteps(steps));
    if (!solo) return;
    this.dials.solo.set(MUSIC_UNDER_SOLO, at);
    // The music returns while the last note dies away.
    this.soloEnds = Math.max(this.soloEnds, at + 0.7 * (end - at));
  }

  tick(): void {
    const now = this.context.currentTime;
    this.playback?.advance(now, this.musicAudible);
    for (const old of this.fading) if (old.silentAt <= now) old.disconnect();
    this.fading = this.fading.filter((old) => old.silentAt > now);
    if (now > this.soloEnds) this.dials.solo.set(1, this.soon);
    if (now > this.lastFollowed + STALE_S) this.dials.race.set(0, this.soon);
  }

  /** Left until there is music, because it is slow to make. */
  private openRoom(): ConvolverNode {
    const shape = (share: number): number => Math.min(1, 40 * share) * (1 - share) ** 4;
    const room = new ConvolverNode(this.context, { buffer: this.synth.noiseBuffer(2, ROOM_S, ROOM_TOP_HZ, shape) });
    this.echoingMusic.connect(room).connect(this.synth.gain(ROOM_LEVEL, this.dryMusic));
    return room;
  }

  private get soon(): number {
    return this.context.currentTime + LEAD_S;
  }
}
