// A part of the page that is downloaded when it is first wanted.
import { signal } from "@preact/signals";

export class Lazy<Module> {
  /** Null until `load` has succeeded. */
  readonly loaded = signal<Module | null>(null);

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<Module> {
    const module = this.loaded.peek() ?? (await this.fetch());
    this.loaded.value = module;
    return module;
  }
}
