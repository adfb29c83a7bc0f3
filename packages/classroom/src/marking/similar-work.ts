// Finds, for a line of one student's, the same line of others: where they wrote a function alike, as
// `alike` sees it, or where they fail in one way, as "What to reteach" does.
import { ensured } from "@gridbook/common";
import { setImmediate } from "node:timers/promises";
import { passagesOf } from "../alike/tokens";
import { runHashOf } from "../results/output";
import { symptomsOf } from "../reteach/symptoms";
import type { Place } from "./protocol";
import type { Run } from "./run";

interface Passage {
  id: string;
  file: string;
  shape: string;
  /** The line of each of its tokens. */
  lines: Int32Array;
}

type Fault = Required<Place> & { key: string };

export class SimilarWork {
  /** Each by the student, and by what its kin share. */
  private readonly passages = new Map<string, Passage[]>();
  private readonly faults = new Map<string, Fault[]>();
  private readonly ready: Promise<void>;

  constructor(run: Run) {
    this.ready = this.index(run);
  }

  async of({ id, file, line }: Place): Promise<Record<"alike" | "failing", Place[]>> {
    await this.ready;
    const spans = ({ lines, file: own }: Passage, at: Place): boolean =>
      own === at.file && lines.includes(at.line!);
    const own = this.passages.get(`of ${id}`)?.findLast((each) => spans(each, { id, file, line }));
    const token = own?.lines.indexOf(line!);
    const alike = (this.passages.get(own?.shape ?? "") ?? []).map((each) => ({
      id: each.id,
      file: each.file,
      line: each.lines[token!],
    }));
    const failing = (this.faults.get(`of ${id}`) ?? [])
      .filter((fault) => (fault.file === file && fault.line === line) || (own && spans(own, fault)))
      .flatMap(({ key }) => this.faults.get(key)!);
    return { alike, failing };
  }

  /** A student at a time, so that the page is answered meanwhile. */
  private async index(run: Run): Promise<void> {
    const add = <T>(map: Map<string, T[]>, keys: string[], value: T): void =>
      keys.forEach((key) => ensured(map, key, () => []).push(value));
    for (const student of run.withWork) {
      await setImmediate();
      const { id } = student;
      // Work that cannot be read is reported when its student is opened.
      const { files = {}, report } =
        (await Promise.resolve(student)
          .then((each) => run.workOf(each))
          .catch(() => undefined)) ?? {};
      for (const [file, text] of Object.entries(files))
        for (const tokens of passagesOf(text)) {
          const shape = runHashOf(tokens.map((token) => token.text).join("\0"));
          const lines = Int32Array.from(tokens, (token) => token.line);
          add(this.passages, [`of ${id}`, shape], { id, file, shape, lines });
        }
      for (const { key, at } of report ? symptomsOf(report) : [])
        if (at) add(this.faults, [`of ${id}`, key], { id, key, file: at.file, line: at.line });
    }
  }
}
