// All that the page needs of sound. Every call is safe at any time: before the first gesture, in a hidden tab, or in a
// browser without Web Audio.
//
//   const sound = new Sound();                       once; it starts itself on the first gesture
//   sound.configure({ effects, music, muted });      volumes from 0 to 1
//   sound.music("apron");                            null for none; the theme that is playing carries on
//   sound.hear(floats);                              each drawn frame, from game::Hearing::take()
//   sound.hear(floats, 0.3);                         the same, quieter, for a race behind a menu
//   sound.setPaused(true);                           silences the race and lowers the music
//   sound.cue("countdown");                          see Cue
//   sound.cue("pop", streak);                        so many steps higher, up to 7
//
// The floats are read during the call and not kept, so they may be a view of the engine's memory. When they stop
// coming, the race fades out by itself.
import type { Cue } from "./cues.ts";
import { DEFAULT_SOUND_SETTINGS, Mixer, type SoundSettings, TICK_S } from "./mixer.ts";
import type { Theme } from "./pieces.ts";

export { type Cue, DEFAULT_SOUND_SETTINGS, type SoundSettings, type Theme };

/** A finger counts as a gesture when it lifts, a mouse or a key when it goes down. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];
/** Time for the fade to silence, after which the audio thread can sleep. */
const FADE_MS = 300;

export class Sound {
  private output: { context: AudioContext; mixer: Mixer } | null = null;
  private unavailable = false;
  private settings = DEFAULT_SOUND_SETTINGS;
  private theme: Theme | null = null;
  private paused = false;
  private sleepTimer = 0;

  constructor() {
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.wake(), { capture: true });
    document.addEventListener("visibilitychange", () => this.apply());
  }

  configure(settings: SoundSettings): void {
    this.settings = { ...settings };
    this.apply();
  }

  music(theme: Theme | null): void {
    this.theme = theme;
  }

  hear(heard: ArrayLike<number>, share = 1): void {
    if (this.wanted && this.output?.context.state === "running") this.output.mixer.hear(heard, share);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.output?.mixer.setPaused(paused);
  }

  cue(cue: Cue, steps = 0): void {
    // A pad's button raises no event, but some browsers count it as a gesture.
    if (navigator.userActivation?.isActive) this.wake();
    if (this.wanted) this.output?.mixer.cue(cue, steps);
  }

  private get wanted(): boolean {
    return !document.hidden && !this.settings.muted;
  }

  /** On every gesture, because a phone call or a locked screen can stop the context again. */
  private wake(): void {
    if (this.unavailable || navigator.userActivation?.hasBeenActive === false) return;
    if (!this.output) this.open();
    else if (this.wanted && this.output.context.state !== "running") this.apply();
  }

  private open(): void {
    try {
      const context = new AudioContext();
      this.output = { context, mixer: new Mixer(context) };
    } catch {
      this.unavailable = true;
      return;
    }
    const { context, mixer } = this.output;
    this.apply();
    mixer.setPaused(this.paused);
    setInterval(() => {
      // While the audio clock stands still, anything scheduled would pile up and then sound at once.
      if (context.state !== "running") return;
      mixer.music(this.theme);
      mixer.tick();
    }, TICK_S * 1000);
  }

  private apply(): void {
    if (!this.output) return;
    const { context, mixer } = this.output;
    mixer.configure({ ...this.settings, muted: !this.wanted });
    // An iPhone's silent switch mutes any other type. While the game is muted, the player's own music may play.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = this.wanted ? "playback" : "ambient";
    // Either is refused while there is no device to play on; the next gesture tries again.
    const ignore = (): void => {};
    clearTimeout(this.sleepTimer);
    if (this.wanted) context.resume().catch(ignore);
    else this.sleepTimer = window.setTimeout(() => context.suspend().catch(ignore), FADE_MS);
  }
}
