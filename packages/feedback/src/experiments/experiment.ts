// Runs a failure's cases on small changes to the student's own code.
import { ensured } from "@gridbook/common";
import type { Case, Check, Series } from "@gridbook/grader/front-end";
import { isRunaway, type Session, type Mutation } from "@gridbook/sandbox";
import type { Failure, Trail } from "../report/report";
import { type CaseRunner, costOf, type Next } from "./case-runner";
import { Mutator } from "./mutator";
import {
  type Mutant,
  locationOfChange,
  probing,
  type MutationSite,
  switching,
} from "./mutation-sites";
import { MutantScore } from "./mutant-score";

/** A case as the student's own code goes through it, with the spots that have run for it. */
export type CoveredCase = Case & { spots: Set<MutationSite> };

export interface ExperimentResult {
  /** Those of the check that is shown come first. */
  cases: CoveredCase[];
  /** All that the probes saw at each spot. */
  seen: Map<MutationSite, number>;
  trials: MutantScore[];
  /** Statements that the first failing case does just as well without. */
  idle: MutationSite[];
  /** Set if some checks of the row were not among the judges. */
  isSample?: boolean;
}

/** The effort for trying every change on a few cases, and for trying the best on all. Together they take about a second. */
const [SCREENING, PROVING] = [14_000, 7000];
const [MAX_CHANGES, MAX_CASES] = [400, 3000];
/** A change is screened on so many failing cases, and given up once so many fail. */
const [FIRST_CASES, MAX_FAILS] = [3, 12];

function trailOf({ trail, transcript }: Failure): Trail[] {
  const { yours, expected, isCode } = transcript ?? {};
  if (trail) return [trail];
  return isCode || !yours || !expected
    ? []
    : [{ keys: [], yours: yours.text, expected: expected.text }];
}

const failuresIn = <T extends Case>(cases: T[]): T[] => cases.filter(({ failure }) => failure);

export class Experiment {
  /** Enough for a call of any change that is not a runaway. */
  private steps: number;

  /** `groups` are the tests that judge. `check` is the one whose failure is shown. */
  constructor(
    private readonly bench: CaseRunner,
    private readonly check: Check,
    private readonly groups: Series[],
  ) {
    this.steps = check.steps / 25;
  }

  async run(spots: MutationSite[]): Promise<ExperimentResult> {
    const seen = new Map<MutationSite, number>();
    const inOrder = await this.survey(spots, seen);
    const cases = inOrder.toSorted((a, b) => Number(this.isOwn(b)) - Number(this.isOwn(a)));
    const [first] = failuresIn(cases);
    if (!first || !this.isOwn(first)) return { cases: [], seen, trials: [], idle: [] };

    const changes = changesFor(spots, seen, cases);
    const edits = switching(spots, changes);
    const variantOf = (change?: Mutant): Mutation => ({
      edits,
      change: change ? [change.spot.index, changes.indexOf(change)] : [],
    });
    const findings: ExperimentResult = { cases, seen, trials: [], idle: [] };
    let [screening, proving] = [SCREENING, PROVING];
    // What adds to the code is tried only if nothing that is there already can mend it.
    for (const isAdded of [false, true]) {
      const some = changes.filter((change) => Boolean(change.isAdded) === isAdded);
      const start = this.bench.effort;
      const screened = await this.screen(some, variantOf, failuresIn(cases), screening);
      const middle = this.bench.effort;
      const share = isAdded ? proving : (2 * proving) / 3;
      findings.trials.push(...(await this.prove(screened, variantOf, inOrder, share)));
      findings.idle.push(...screened.flatMap(({ isIdle, change }) => (isIdle ? change.spot : [])));
      screening -= middle - start;
      proving -= this.bench.effort - middle;
      if (screening <= 0 || findings.trials.some(({ mendsAll }) => mendsAll)) break;
    }
    return findings;
  }

  private isOwn({ test }: Case): boolean {
    return test === `${this.check.path}`;
  }

  /** Runs every case on the code as it is written. */
  private async survey(
    spots: MutationSite[],
    seen: ExperimentResult["seen"],
  ): Promise<CoveredCase[]> {
    const cases: CoveredCase[] = [];
    const ranIn = (session: Session): MutationSite[] =>
      session.takeProbes().map(([index, bits]) => {
        seen.set(spots[index], bits | (seen.get(spots[index]) ?? 0));
        return spots[index];
      });
    /** What ran as the file loaded, or in a describe. Any later case may rest on it. */
    const setUp = new Set<MutationSite>();
    await this.bench.play({
      groups: this.groups,
      mutation: { edits: probing(spots), change: [] },
      // Each probe is a step.
      steps: 3 * this.check.steps,
      onTest: (session) => ranIn(session).forEach((spot) => setUp.add(spot)),
      take: (found, session) => {
        const [since, last] = [ranIn(session), cases.at(-1)];
        for (const spot of since) if (!spot.routine) setUp.add(spot);
        // What earlier calls of the test made of an object may be what this case looks at.
        const isOnward =
          last?.test === found.test &&
          (since.length === 0 || found.call?.callee.owner || !this.check.isAlone);
        const isIdle = !found.failure && !found.call && since.length === 0;
        if (!isIdle)
          cases.push({
            ...found,
            spots: new Set([...setUp, ...(isOnward ? last.spots : []), ...since]),
          });
        // One runaway costs as much as all the rest.
        const isLast = cases.length >= MAX_CASES || isRunaway(found.failure?.kind ?? "");
        return isLast ? "nothing" : "case";
      },
      onResult: ({ testFailure, segments }) => {
        if (!isRunaway(testFailure?.failure.kind ?? ""))
          this.steps = Math.max(this.steps, ...segments.map(({ needs }) => 2 * needs.steps));
      },
    });
    return cases;
  }

  /** Tries each change on the first failing case, and while it does good, on the next few. */
  private async screen(
    changes: Mutant[],
    variantOf: (change?: Mutant) => Mutation,
    failing: Case[],
    effort: number,
  ): Promise<MutantScore[]> {
    const { bench, check, steps } = this;
    const tests = [...new Set(failing.map(({ test }) => test))].slice(
      0,
      check.isAlone ? 1 : FIRST_CASES,
    );
    const groups = this.groups
      .map((group) => ({
        ...group,
        tests: group.tests.filter(({ path }) => tests.includes(`${path}`)),
      }))
      .filter((group) => group.tests.length > 0);
    // These tests may go another way without the ones before them, so they get a baseline of their own.
    const baseline: Case[] = [];
    const note = (found: Case, session: Session): Next => {
      const count = failuresIn(baseline).length;
      if (count >= FIRST_CASES || (count > 0 && costOf(session) > SCREENING / 50)) return "nothing";
      baseline.push(found);
      return "case";
    };
    await bench.play({
      groups,
      mutation: variantOf(),
      steps,
      take: note,
      onResult: () => undefined,
    });
    baseline.length = baseline.findLastIndex(({ failure }) => failure) + 1;

    const [trials, end] = [[] as MutantScore[], bench.effort + effort];
    for (const change of baseline.length > 0 ? changes : []) {
      if (bench.effort > end) break;
      const trial = new MutantScore(change, baseline);
      const take = (found: Case): Next => {
        const old = trial.add(found);
        const isHopeless = old?.failure
          ? trial.mended + trial.nearer === 0
          : trial.fails > FIRST_CASES;
        if (!isHopeless && old !== baseline.at(-1)) return "case";
        trial.endAt(found);
        return "nothing";
      };
      await bench.play({ groups, mutation: variantOf(change), steps, take });
      trials.push(trial);
    }
    return trials;
  }

  /** Tries the most promising on all the cases. Each line's best comes before any line's second. */
  private async prove(
    screened: MutantScore[],
    variantOf: (change: Mutant) => Mutation,
    cases: Case[],
    effort: number,
  ): Promise<MutantScore[]> {
    const { bench, groups, steps } = this;
    const promise = ({ mended, nearer, altered, broken }: MutantScore): number =>
      mended + nearer / 3 + altered / 50 - broken / 2;
    const rivals = new Map<string, MutantScore[]>();
    const queue = screened
      .filter((trial) => promise(trial) > 0 || trial.mended > 0)
      .sort((a, b) => promise(b) - promise(a))
      .map((trial) => {
        const rank = ensured(rivals, JSON.stringify(locationOfChange(trial.change)), () => []).push(
          trial,
        );
        return { trial, rank: rank + (trial.mended > 0 ? 0 : 6) };
      })
      .sort((a, b) => a.rank - b.rank);

    const [proven, end] = [[] as MutantScore[], bench.effort + effort];
    for (const { change, mendsAll } of queue.map(({ trial }) => trial)) {
      if (bench.effort > end) break;
      if (!mendsAll && proven.some((each) => each.mendsAll)) continue;
      const trial = new MutantScore(change, cases);
      const take = (found: Case): Next => {
        if (!trial.add(found) || trial.fails < MAX_FAILS) return "case";
        trial.endAt(found);
        return "nothing";
      };
      await bench.play({ groups, mutation: variantOf(change), steps, take });
      proven.push(trial);
    }
    return proven;
  }
}

/** What the first failing case runs and few passing ones do comes first, in case the effort runs out. */
function changesFor(
  spots: MutationSite[],
  seen: ExperimentResult["seen"],
  cases: CoveredCase[],
): Mutant[] {
  const failing = failuresIn(cases);
  const words = [...new Set(failing[0].call?.before.flat())]
    .filter((word) => typeof word === "string")
    .filter((word) => word.length < 30 && !spots[0]?.file.code.includes(word));
  const changer = new Mutator(
    seen,
    failing.flatMap(({ failure }) => trailOf(failure!)),
    words.slice(0, 3),
  );
  const passes = (spot: MutationSite): number =>
    cases.filter((each) => !each.failure && each.spots.has(spot)).length;
  return spots
    .filter((spot) => failing[0].spots.has(spot))
    .map((spot) => [spot, passes(spot)] as const)
    .sort(([, a], [, b]) => a - b)
    .flatMap(([spot]) => changer.at(spot))
    .sort((a, b) => Number(a.isAdded ?? false) - Number(b.isAdded ?? false))
    .slice(0, MAX_CHANGES);
}
