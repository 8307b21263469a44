// One playing of a piece, round and round until it is faded out. Notes are handed to the audio clock a little ahead,
// so the rhythm does not depend on when the page gets to run.
import { DRUMS, INSTRUMENTS } from "./instruments.ts";
import type { Note, Role, Score } from "./notation.ts";
import { hzOf, LEAD_S, type Synth } from "./synth.ts";

/** Each role's level and place, and whether it is heard in the room's echo, which would muddy the low ones. */
const SEATS: Record<Role, { gain: number; pan: number; echoes: boolean }> = {
  melody: { gain: 1.15, pan: 0.05, echoes: true },
  bass: { gain: 0.8, pan: 0, echoes: false },
  chords: { gain: 0.42, pan: -0.35, echoes: true },
  ripple: { gain: 0.45, pan: 0.45, echoes: true },
  drums: { gain: 0.9, pan: 0, echoes: false },
};

/** The page may stall for nearly this long without a gap in the music. */
const AHEAD_S = 0.7;
const FADE_S = 0.12;

export class Playback {
  private readonly faders: GainNode[];
  private readonly seats = new Map<string, StereoPannerNode>();
  private next = 0;
  /** When it has faded out. */
  silentAt = Number.POSITIVE_INFINITY;

  /** `loopStart` is when the score begins. If that is past, the playing starts part of the way through. */
  constructor(
    private readonly synth: Synth,
    private readonly score: Score,
    private loopStart: number,
    dry: AudioNode,
    echoing: AudioNode,
  ) {
    const [dryFader, echoingFader] = [synth.gain(1, dry), synth.gain(1, echoing)];
    this.faders = [dryFader, echoingFader];
    for (const [role, seat] of Object.entries(SEATS)) {
      this.seats.set(role, synth.panner(seat.pan, seat.echoes ? echoingFader : dryFader));
    }
  }

  /** Notes whose time has passed are left out. Unless `audible`, all are, and the piece only keeps its place. */
  advance(now: number, audible: boolean): void {
    for (let note = this.score.notes[this.next]; note; note = this.score.notes[this.next]) {
      const at = this.loopStart + note.atS;
      if (at > now + AHEAD_S) return;
      if (audible && at >= now + LEAD_S) this.play(note, at);
      this.next = (this.next + 1) % this.score.notes.length;
      if (this.next === 0) this.loopStart += this.score.seconds;
    }
  }

  fadeOut(at: number): void {
    for (const fader of this.faders) fader.gain.setTargetAtTime(0, at, FADE_S);
    this.silentAt = at + 12 * FADE_S;
  }

  disconnect(): void {
    for (const node of [...this.faders, ...this.seats.values()]) node.disconnect();
  }

  private play(note: Note, at: number): void {
    const seat = this.seats.get(note.role);
    const layers = "drum" in note ? DRUMS[note.drum] : INSTRUMENTS[note.instrument](hzOf(note.midi), note.seconds);
    const touch = 0.92 + 0.16 * this.synth.random();
    if (seat) this.synth.play(layers, seat, at, SEATS[note.role].gain * note.gain * touch);
  }
}
