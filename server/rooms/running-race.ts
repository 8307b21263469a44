// One race of a room: the engine's sealer, called at each of its deadlines.
import type { Bytes, Lineup, Placing, RoomRace, ServerEngine } from "../../web/generated/exports.ts";
import { metrics } from "../monitoring.ts";

const FRAME_S = 1 / 60;
/** Writing to sockets costs as much as the races do. With more races than this, frames are sent in pairs. */
const MOST_RACES_SENT_SINGLY = 24;
const running = new Set<RunningRace>();

export interface Audience {
  broadcast(bytes: Bytes): void;
  /** For each person of the lineup. */
  ended(placings: Placing[]): void;
  /** The engine is then of no more use. */
  failed(error: unknown): void;
}

export class RunningRace {
  private readonly sealer: RoomRace;
  private readonly beganMs: number;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    engine: ServerEngine,
    packed: Bytes,
    lineup: Lineup,
    private readonly audience: Audience,
  ) {
    this.sealer = new engine.RoomRace();
    this.sealer.begin(packed, lineup);
    this.beganMs = performance.now();
    this.timer = setTimeout(() => this.seal(), 1000 * FRAME_S);
    running.add(this);
    metrics.races.inc();
  }

  /** Gives the answer, which may be empty, or null if the bytes are no message. */
  receive(people: number[], bytes: Bytes): Bytes | null {
    return this.sealer.receive(people, bytes, this.seconds);
  }

  history(): Bytes {
    return this.sealer.history();
  }

  stop(): void {
    clearTimeout(this.timer);
    running.delete(this);
  }

  private get seconds(): number {
    return (performance.now() - this.beganMs) / 1000;
  }

  private seal(): void {
    const { sealer, audience } = this;
    try {
      const first = sealer.nextDeadline();
      const news = sealer.seal(this.seconds, running.size > MOST_RACES_SENT_SINGLY ? 2 : 1);
      if (news.length > 0) audience.broadcast(news);
      const [next, now] = [sealer.nextDeadline(), this.seconds];
      for (let due = first; due < next - FRAME_S / 2; due += FRAME_S) metrics.lateness.observe(now - due);
      if (sealer.over()) {
        this.stop();
        audience.ended(sealer.placings());
        sealer.delete();
      } else {
        this.timer = setTimeout(() => this.seal(), Math.ceil(1000 * (next - now)));
      }
    } catch (error) {
      audience.failed(error);
    }
  }
}
