// Every attempt that a grading makes, each made once.
import { byPath, type Check, checksOf } from "./assignment";
import { aloneOf, type Attempt, attemptSeries } from "./attempt";
import { fileOf } from "./hidden";
import { attemptOnce } from "./passes";
import type { Rig } from "./rig";
import { isWithin } from "./suite/tree";
import { largestOf, type Series } from "./suite/worlds";

/** Each set of stand-ins costs a run of a whole file, so past this many no more are tried. */
const MAX_RUNS = 200;

export class Attempts {
  private readonly rows: Map<Check, string>;
  private readonly files = new Map<string, Series>();
  /** By the test or the file, and the units that were replaced. */
  private readonly runs = new Map<string, Map<Check, Attempt>>();
  private fileRuns = 0;

  constructor(private readonly rig: Rig) {
    const { functions } = rig.assignment;
    this.rows = new Map(
      functions.flatMap(({ name, checks }) => checks.map((check) => [check, name])),
    );
  }

  /** Whether stand-ins have gone untried for lack of time. */
  get isSpent(): boolean {
    return this.fileRuns > MAX_RUNS;
  }

  async at(check: Check, replaced: string[] = []): Promise<Attempt> {
    const { rig } = this;
    const flaw = rig.runner.program.flawIn(this.rows.get(check)!, check.subjects);
    if (flaw) return { replaced, called: [], calledAtLoad: [], failure: flaw };
    const series = check.isAlone ? aloneOf(check) : this.seriesOf(check);
    const key = `${series.within} ${replaced}`;
    if (!this.runs.has(key)) {
      if (!check.isAlone && replaced.length > 0 && ++this.fileRuns > MAX_RUNS)
        return this.at(check);
      const attempts = check.isAlone
        ? [await attemptOnce(rig, check, replaced)]
        : await attemptSeries(rig, `file ${series.within}`, series, replaced);
      this.runs.set(
        key,
        new Map(attempts.map((attempt, index) => [series.tests[index] as Check, attempt])),
      );
    }
    return this.runs.get(key)!.get(check)!;
  }

  /** The checks of one file, in its order. */
  seriesOf({ path }: Check): Series {
    const { assignment } = this.rig;
    const within = fileOf(assignment.suite, path);
    if (!this.files.has(`${within}`)) {
      const tests = checksOf(assignment)
        .filter((check) => isWithin(check.path, within))
        .sort(byPath);
      this.files.set(`${within}`, { tests, within, budget: largestOf(tests) });
    }
    return this.files.get(`${within}`)!;
  }

  /** A failure again with no test before it, which is quicker to replay. Its describes all run. One that used up the whole check's budget is not repeated. */
  async byItself(
    check: Check,
    { plan, replaced, call, failure }: Attempt,
  ): Promise<Attempt | undefined> {
    if (
      !plan ||
      plan().tests.length === 1 ||
      failure?.kind === "clock" ||
      call?.outcome.fault?.limit
    )
      return undefined;
    const series = { ...plan(), tests: [check] };
    return (await attemptSeries(this.rig, check.id, series, replaced))[0];
  }
}
