// An experiment makes small changes to the student's own code (mutants), and sees which of them
// make failing cases pass. A line whose mutant mends the failure is likely to hold the mistake.
//
// It has three stages, so that most of the effort goes to the few mutants that deserve it:
//   1. survey: run every case on the code as written, and note which sites each one runs.
//   2. screen: try every mutant on the first few failing cases.
//   3. prove: try the most promising mutants on all the cases.
// The last two are repeated for each round of mutants, until one mends every case.
import { ensured } from "@gridbook/common";
import type { Case, Check, Series } from "@gridbook/grader/front-end";
import { isRunaway, type Mutation, type Session } from "@gridbook/sandbox";
import { type AfterCase, type CaseRunner, costOf } from "./case-runner";
import { afterFirst, movesAmong, twinsAmong } from "./compounds";
import { probeEdits, switchEdits } from "./instrument";
import { MutantScore } from "./mutant-score";
import { locationOfMutant, type Mutant, type MutationSite } from "./mutation-sites";
import { type CoveredCase, mutantsFor, type SeenValues } from "./mutator";

export interface ExperimentResult {
  /** The cases of the check that is being explained come first. */
  cases: CoveredCase[];
  /** Of the mutants that came as far as the last stage. */
  scores: MutantScore[];
  /** Set if some of the function's checks were not run. */
  isSample?: boolean;
}

/** In the units of `CaseRunner.effort`. Together they take about a second. */
const SCREENING_EFFORT = 14_000;
const PROVING_EFFORT = 7000;
/** Screening takes no more cases once they cost this much, since every mutant must run them. */
const MAX_BASELINE_COST = SCREENING_EFFORT / 50;

const MAX_CASES = 3000;
/** How many failing cases a mutant is screened on. */
const SCREENING_CASES = 3;
/** A mutant is given up in the last stage once so many cases fail. */
const MAX_FAILS = 12;
/** A mutant that has mended nothing goes back so many places in the queue for the last stage. */
const UNMENDING_PENALTY = 6;

/** Probes count as steps, so the survey needs a larger budget than the check has. */
export const PROBED_STEPS_FACTOR = 3;
/** A mutant's call gets this part of the check's budget, or a multiple of what the survey took. */
const MUTANT_STEPS_DIVISOR = 25;
const MUTANT_STEPS_MARGIN = 2;

/** Gives the code with one mutant switched on. With none, it gives the code that they are measured against. */
type MutationOf = (mutant?: Mutant) => Mutation;

function mutationsOf(sites: MutationSite[], mutants: Mutant[], base?: Mutant): MutationOf {
  const all = base ? [...mutants, base] : mutants;
  const edits = switchEdits(sites, all);
  return (mutant = base) => ({
    edits,
    change: mutant ? [mutant.site.index, all.indexOf(mutant)] : [],
  });
}

const failuresIn = <T extends Case>(cases: T[]): T[] => cases.filter(({ failure }) => failure);

export class Experiment {
  /** Enough for any mutant that does not loop for ever. */
  private stepsPerCall: number;
  private screeningLeft = SCREENING_EFFORT;
  private provingLeft = PROVING_EFFORT;

  /**
   * `check` is the one being explained. `groups` are the tests that judge the mutants. `isOverfitted`
   * tries a mend on more than those, and says if it fits them alone.
   */
  constructor(
    private readonly runner: CaseRunner,
    private readonly check: Check,
    private readonly groups: Series[],
    private readonly isOverfitted: (mutation: Mutation, cases: Case[]) => Promise<boolean>,
  ) {
    this.stepsPerCall = check.steps / MUTANT_STEPS_DIVISOR;
  }

  async run(sites: MutationSite[]): Promise<ExperimentResult> {
    const seen: SeenValues = new Map();
    const inOrder = await this.survey(sites, seen);
    const cases = inOrder.toSorted((a, b) => Number(this.isOwn(b)) - Number(this.isOwn(a)));
    const failing = failuresIn(cases);
    if (failing.length === 0 || !this.isOwn(failing[0])) return { cases: [], scores: [] };

    const ran = sites.filter((site) => failing[0].sites.has(site));
    const singles = mutantsFor(ran, seen, cases);
    // In `r > 0 && c > 0`, the first slip keeps the case from reaching the second.
    const routines = new Set(ran.map(({ routine }) => routine));
    const unreached = [...seen.keys()].filter(
      (site) => routines.has(site.routine) && !failing[0].sites.has(site),
    );
    const nearby = [...singles, ...mutantsFor(unreached, seen, cases)];
    // The more that a mutant does, the less it says about one line. So the plainest come first.
    const rounds = [
      singles.filter(({ addsCode }) => !addsCode),
      [...twinsAmong(nearby), ...movesAmong(ran)],
      singles.filter(({ addsCode }) => addsCode),
    ];

    const scores: MutantScore[] = [];
    const mutationOf = mutationsOf(sites, rounds.flat());
    for (const round of rounds) {
      scores.push(...(await this.tryOut(round, mutationOf, failing, inOrder)));
      if (scores.some(({ mendsAll }) => mendsAll)) return { cases, scores };
    }

    const [first] = scores
      .filter(({ mended, mutant }) => mended > 0 && !mutant.partners)
      .sort((a, b) => b.merit - a.merit);
    if (first && this.screeningLeft > 0) {
      const pairs = afterFirst(first.mutant, nearby);
      const stillFailing = inOrder.filter(({ key }) => first.failedKeys.has(key));
      const tried = await this.tryOut(
        pairs,
        mutationsOf(sites, pairs, first.mutant),
        stillFailing,
        inOrder,
      );
      scores.push(...tried.filter(({ mendsAll }) => mendsAll));
    }
    return { cases, scores };
  }

  /** Screens some mutants on the `failing` cases, and proves the best on `all`. */
  private async tryOut(
    mutants: Mutant[],
    mutationOf: MutationOf,
    failing: Case[],
    all: Case[],
  ): Promise<MutantScore[]> {
    const { runner } = this;
    if (mutants.length === 0 || this.screeningLeft <= 0) return [];
    const beforeScreening = runner.effort;
    const screened = await this.screen(mutants, mutationOf, failing, this.screeningLeft);
    this.screeningLeft -= runner.effort - beforeScreening;

    const beforeProving = runner.effort;
    // Each round leaves a third of the effort for the later ones.
    const scores = await this.prove(screened, mutationOf, all, (2 * this.provingLeft) / 3);
    this.provingLeft -= runner.effort - beforeProving;

    const trusted: MutantScore[] = [];
    for (const score of scores)
      if (!score.mendsAll || !(await this.isOverfitted(mutationOf(score.mutant), all)))
        trusted.push(score);
    return trusted;
  }

  /** Whether a case belongs to the check that is being explained. */
  private isOwn({ test }: Case): boolean {
    return test === `${this.check.path}`;
  }

  /** Runs every case on the code as it is written, and fills in `seen`. */
  private async survey(sites: MutationSite[], seen: SeenValues): Promise<CoveredCase[]> {
    const cases: CoveredCase[] = [];
    /** What ran as the file loaded, or in a `describe`. Any later case may depend on it. */
    const setUp = new Set<MutationSite>();

    const takeSitesRun = (session: Session): MutationSite[] =>
      session.takeProbes().map(([index, bits]) => {
        const site = sites[index];
        seen.set(site, bits | (seen.get(site) ?? 0));
        return site;
      });

    const onCase = (testCase: Case, session: Session): AfterCase => {
      const ran = takeSitesRun(session);
      for (const site of ran) if (!site.routine) setUp.add(site);

      // A case may look at what earlier calls of its test left behind, so it inherits their sites.
      const previous = cases.at(-1);
      const inherits =
        previous?.test === testCase.test &&
        (ran.length === 0 || testCase.call?.callee.owner || !this.check.isAlone);
      const own = new Set([...(inherits ? previous.ran : []), ...ran]);
      if (testCase.failure || testCase.call || ran.length > 0)
        cases.push({ ...testCase, sites: new Set([...setUp, ...own]), ran: own });

      // One endless loop costs as much as all the other cases together.
      const isLast = cases.length >= MAX_CASES || isRunaway(testCase.failure?.kind ?? "");
      return isLast ? "stop" : "continue";
    };

    await this.runner.run({
      groups: this.groups,
      mutation: { edits: probeEdits(sites), change: [] },
      stepsPerCall: PROBED_STEPS_FACTOR * this.check.steps,
      onCase,
      onTest: (session) => {
        for (const site of takeSitesRun(session)) setUp.add(site);
      },
      onResult: ({ testFailure, segments }) => {
        if (isRunaway(testFailure?.failure.kind ?? "")) return;
        const needed = segments.map(({ needs }) => MUTANT_STEPS_MARGIN * needs.steps);
        this.stepsPerCall = Math.max(this.stepsPerCall, ...needed);
      },
    });
    return cases;
  }

  /** Tries each mutant on the first failing case, and for as long as it helps, on the next few. */
  private async screen(
    mutants: Mutant[],
    mutationOf: MutationOf,
    failing: Case[],
    allowance: number,
  ): Promise<MutantScore[]> {
    const { runner, stepsPerCall } = this;
    const groups = this.screeningGroups(failing);
    const baseline = await this.baselineOf(groups, mutationOf());
    if (baseline.length === 0) return [];

    const scores: MutantScore[] = [];
    const effortLimit = runner.effort + allowance;
    for (const mutant of mutants) {
      if (runner.effort > effortLimit) break;
      const score = new MutantScore(mutant, baseline);
      const onCase = (testCase: Case): AfterCase => {
        const original = score.add(testCase);
        const isHopeless = original?.failure
          ? score.mended + score.nearer === 0
          : score.fails > SCREENING_CASES;
        if (!isHopeless && original !== baseline.at(-1)) return "continue";
        score.endAt(testCase);
        return "stop";
      };
      await runner.run({ groups, mutation: mutationOf(mutant), stepsPerCall, onCase });
      scores.push(score);
    }
    return scores;
  }

  /** Only the tests that the first failing cases are in. */
  private screeningGroups(failing: Case[]): Series[] {
    const count = this.check.isAlone ? 1 : SCREENING_CASES;
    const paths = [...new Set(failing.map(({ test }) => test))].slice(0, count);
    return this.groups
      .map((group) => ({
        ...group,
        tests: group.tests.filter(({ path }) => paths.includes(`${path}`)),
      }))
      .filter((group) => group.tests.length > 0);
  }

  /**
   * How the screening cases go with no mutant, up to the last that fails. The survey cannot say,
   * since a test may go another way without the tests before it.
   */
  private async baselineOf(groups: Series[], mutation: Mutation): Promise<Case[]> {
    const { runner, stepsPerCall } = this;
    const cases: Case[] = [];
    const onCase = (testCase: Case, session: Session): AfterCase => {
      const failures = failuresIn(cases).length;
      if (failures >= SCREENING_CASES) return "stop";
      if (failures > 0 && costOf(session) > MAX_BASELINE_COST) return "stop";
      cases.push(testCase);
      return "continue";
    };
    await runner.run({ groups, mutation, stepsPerCall, onCase, onResult: () => undefined });
    return cases.slice(0, cases.findLastIndex(({ failure }) => failure) + 1);
  }

  /** Tries the most promising mutants on all the cases. */
  private async prove(
    screened: MutantScore[],
    mutationOf: MutationOf,
    cases: Case[],
    allowance: number,
  ): Promise<MutantScore[]> {
    const { runner, groups, stepsPerCall } = this;
    const scores: MutantScore[] = [];
    const effortLimit = runner.effort + allowance;
    for (const { mutant, mendsAll: mendedAllSoFar } of provingQueue(screened)) {
      if (runner.effort > effortLimit) break;
      // Once one mutant mends everything, only one that might do the same is worth a run.
      if (!mendedAllSoFar && scores.some(({ mendsAll }) => mendsAll)) continue;
      const score = new MutantScore(mutant, cases);
      const onCase = (testCase: Case): AfterCase => {
        const original = score.add(testCase);
        if (!original || score.fails < MAX_FAILS) return "continue";
        score.endAt(testCase);
        return "stop";
      };
      await runner.run({ groups, mutation: mutationOf(mutant), stepsPerCall, onCase });
      scores.push(score);
    }
    return scores;
  }
}

/** Each line's best mutant comes before any line's second, so that no line takes all the effort. */
function provingQueue(screened: MutantScore[]): MutantScore[] {
  const byLine = new Map<string, MutantScore[]>();
  return screened
    .filter(({ merit, mended }) => merit > 0 || mended > 0)
    .sort((a, b) => b.merit - a.merit)
    .map((score) => {
      const onLine = ensured(byLine, JSON.stringify(locationOfMutant(score.mutant)), () => []);
      onLine.push(score);
      return { score, rank: onLine.length + (score.mended > 0 ? 0 : UNMENDING_PENALTY) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ score }) => score);
}
