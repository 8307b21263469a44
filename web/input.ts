// The input of one seat.
import { type Command, Input as Devices } from "./input/index.ts";

export class Input extends Devices {
  constructor(listener: { hold(keys: number): void; command(command: Command): void; focusLost(): void }) {
    super({ hold: (_seat, keys) => listener.hold(keys), command: listener.command, interrupted: listener.focusLost });
  }
}
