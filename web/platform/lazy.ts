// A part of the page that is downloaded when it is first wanted.
import { signal } from "@preact/signals";

export class Lazy<Module> {
  /** Null until `load` has succeeded. */
  readonly loaded = signal<Module | null>(null);

  private loading: Promise<Module> | null = null;

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** After a failure, the next call tries again. */
  async load(): Promise<Module> {
    this.loading ??= this.fetch();
    try {
      this.loaded.value = await this.loading;
      return this.loading;
    } catch (error) {
      this.loading = null;
      throw error;
    }
  }
}
