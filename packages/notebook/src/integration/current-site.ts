// The site as it was last read. In the preview, an edit makes the next request read it again.
import type { CourseReader, ReadOptions, Site } from "../model";
import { withoutStack } from "./bundled";

export class CurrentSite {
  private reading?: Promise<Site>;
  /** Reads take turns, since they share one sandbox. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly reader: CourseReader,
    readonly options: ReadOptions,
  ) {}

  get(): Promise<Site> {
    this.reading ??= this.inTurn(() => this.reader.read(this.options));
    return this.reading;
  }

  noteChange(file: string): void {
    this.reading = undefined;
    void this.inTurn(() => this.reader.forget(file));
  }

  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(work).catch((error) => Promise.reject(withoutStack(error)));
    this.last = result.catch(() => undefined);
    return result;
  }
}
