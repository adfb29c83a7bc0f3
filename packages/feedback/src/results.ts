// What a report says of each check: its verdict, and for a failure, all that can be found out about it.
// That comes in two parts. `of` always traces the failing call for clues. `explained` also runs an
// experiment and chooses a lead, which takes longer, so it is done only for the failure that is shown.
import { code, type Message, say, textOf } from "@gridbook/common";
import {
  type Attempts,
  type Blame,
  type Check,
  contained,
  failsAlike,
  type FunctionSpec,
  type GradingContext,
  type Grounds,
  isAbout,
  type Verdicts,
} from "@gridbook/grader/front-end";
import type { AnyNode, Unit } from "@gridbook/source";
import { MAX_CLUES } from "./clues/clues";
import { Investigation } from "./clues/investigate";
import { diagnose } from "./hints";
import { contrastOf } from "./experiments/contrast";
import { experimentOn } from "./experiments/setup";
import { givenStatementsIn, isOnAnyOf } from "./experiments/given-code";
import { misfitSignature } from "./experiments/signature";
import { unhandledCase } from "./experiments/unhandled";
import { chooseLead, knownCauseAmong } from "./experiments/choose-lead";
import { describeBugVerdict } from "./own-test-results";
import type { CheckResult, Clue, Failure, UnitLocation } from "./report/report";

/** Where tests share one copy of the student's file, each investigation reruns them all. */
const MAX_INVESTIGATIONS = 25;

/** With these kinds of failure there is no code to run, or no small change that could help. */
const KINDS_WITHOUT_EXPERIMENT = ["syntax", "missing", "promise", "rule"];

const LEFT_BEHIND: Message = {
  kind: "remembers",
  words: [
    "This check passes when it is the only one. The checks run one after another on the same copy of your file, so what did an earlier call leave behind?",
  ],
};

const BROKEN: Message = {
  kind: "other",
  words: ["The grader could not run this check on your code. Please tell your instructor."],
};

type Diagnosis = Pick<CheckResult, "failure" | "clues" | "hint">;

export class Results {
  private readonly context: GradingContext;
  private readonly attempts: Attempts;
  private readonly blame: Blame;
  private readonly known = new Map<Check, CheckResult>();
  private readonly experimentedOn = new Set<Check>();
  private worthInvestigating?: Set<Check>;
  private givenStatements?: AnyNode[];

  constructor(private readonly verdicts: Verdicts) {
    this.context = verdicts.context;
    this.attempts = verdicts.attempts;
    this.blame = verdicts.blame;
  }

  async of(spec: FunctionSpec, check: Check): Promise<CheckResult> {
    const known = this.known.get(check);
    if (known) return known;
    const { id, title, points: maxScore, isHidden, publicTitle, subjects } = check;
    const { status, score, grounds } = await this.verdicts.of(spec, check);
    const members = this.located(subjects.filter(({ member }) => member !== undefined));
    // A starter seldom has the methods yet, so it does not show which one a check is about.
    const isKnown = members.length > 0 && !this.context.assignment.lacksReference;
    const methods = isKnown ? members : undefined;
    const details = await this.describe(check, grounds);
    const result = {
      id,
      title,
      status,
      score,
      maxScore,
      isHidden,
      publicTitle,
      methods,
      ...details,
    };
    this.known.set(check, result);
    return result;
  }

  /** Prefers a run of the check by itself, which is cheaper to repeat, if that fails in the same way. */
  async investigate(
    check: Check,
    entersHelpers = false,
  ): Promise<Investigation & { passesAlone?: boolean; stopsOnlyInOrder?: boolean }> {
    const { attempt: inOrder, mendedBy = [] } = await this.blame.judge(check);
    const alone = await this.attempts.byItself(check, inOrder);
    const attempt = failsAlike(alone, inOrder) ? alone : inOrder;
    const helpers = attempt.called.filter(
      (unit) => !isAbout(check, unit) && !mendedBy.some(({ name }) => name === unit),
    );
    const passing = entersHelpers ? [] : await this.blame.passing(helpers);
    return Object.assign(new Investigation(this.context, check, attempt, passing), {
      passesAlone: !alone.failure,
      stopsOnlyInOrder: inOrder.call?.hasFailed && !alone.call?.hasFailed,
    });
  }

  /** The result of a check, with a lead if it has failed. This takes up to a second, and has no lead if `signal` ends it. */
  async explained(spec: FunctionSpec, check: Check, signal?: AbortSignal): Promise<CheckResult> {
    const result = await this.of(spec, check);
    const { failure, clues = [] } = result;
    if (!failure || KINDS_WITHOUT_EXPERIMENT.includes(failure.kind)) return result;
    if (check.bugs || this.experimentedOn.has(check)) return result;
    this.experimentedOn.add(check);
    const cause = knownCauseAmong(clues);
    if (cause) return this.keepLead(check, result, cause);
    // Each mutant would have to open the page again, which takes too long.
    if (failure.page) return result;
    try {
      const { attempt, passing } = await this.investigate(check);
      const experiment = await experimentOn(
        this.context,
        this.attempts,
        check,
        attempt,
        passing,
        signal,
      );
      const unhandled = unhandledCase(experiment.cases, failure, attempt.call);
      const lead = chooseLead(experiment, failure, clues, {
        misfit: misfitSignature(experiment.cases, attempt.call),
        isUnhandled: unhandled !== undefined,
      });
      const contrast = (lead ? undefined : unhandled) ?? contrastOf(experiment.cases, attempt.call);
      return this.keepLead(check, { ...result, contrast }, lead);
    } catch (error) {
      if (signal?.aborted) this.experimentedOn.delete(check);
      else this.context.onCrash?.(`The experiment on "${check.id}"`, error);
      return result;
    }
  }

  private keepLead(check: Check, result: CheckResult, lead: CheckResult["suspect"]): CheckResult {
    const clues = lead ? cluesLedBy(lead, result.clues ?? []) : result.clues;
    const explained = { ...result, clues, suspect: lead };
    this.known.set(check, explained);
    return explained;
  }

  private async describe(check: Check, grounds: Grounds): Promise<Partial<CheckResult>> {
    if (grounds.type === "crash") return { message: BROKEN };
    if (grounds.type === "obstacle") return { message: grounds.obstacle };
    if (grounds.type === "own-tests") return describeBugVerdict(grounds.bug);

    const { attempt, waitingOn, mendedBy, rivals = [] } = grounds.judgement;
    const standIns = grounds.standIns.length > 0 ? grounds.standIns : undefined;
    if (!attempt.failure) return { standIns, printed: attempt.printed };
    if (waitingOn) {
      const words = say`This cannot be decided until ${waitingOn.join(" and ")} ${waitingOn.length > 1 ? "pass" : "passes"}.`;
      return { message: { kind: "waiting", words }, waitingOn };
    }

    const suspects = this.located(mendedBy ?? [...check.subjects, ...rivals]);
    const misfits = rivals.length > 0 ? rivals.map(({ name }) => name) : undefined;
    const isSubjectAtFault =
      check.subjects.length <= 1 && suspects.every(({ name }) => isAbout(check, name));
    const causes =
      isSubjectAtFault || this.context.assignment.lacksReference ? undefined : suspects;
    const diagnosis = await contained(
      this.context,
      `The look into "${check.id}"`,
      () => this.diagnosisOf(check),
      (): Diagnosis => ({}),
    );
    const { failure = attempt.failure, clues: traced = [], hint } = diagnosis;
    const proof = mendedBy && causes ? standInClues(causes) : [];
    const given = (this.givenStatements ??= givenStatementsIn(this.context));
    const ofOwnLines = traced.filter(({ at }) => !isOnAnyOf(given, at));
    const all = [...pageClues(failure), ...proof, ...ofOwnLines].slice(0, MAX_CLUES);
    const clues = all.length > 0 ? all : undefined;
    return { message: failure, clues, hint, standIns, causes, misfits, failure };
  }

  private async diagnosisOf(check: Check): Promise<Diagnosis> {
    if (!check.isAlone) {
      this.worthInvestigating ??= await this.firstFailures();
      if (!this.worthInvestigating.has(check)) return {};
    }
    const investigation = await this.investigate(check);
    const hint = await diagnose(this.context, check, investigation.attempt);
    const { clues, failure } = await investigation.findClues();
    // What the failing call shows is then only a result of that.
    const isUpset = investigation.passesAlone || investigation.stopsOnlyInOrder;
    const spoiler = isUpset && (await investigation.findSpoiler());
    if (spoiler) return { clues: [spoiler], failure, hint };
    return { clues, failure, hint: hint ?? (investigation.passesAlone ? LEFT_BEHIND : undefined) };
  }

  /** A report shows each function's first failure, so all the first ones come before any second. */
  private async firstFailures(): Promise<Set<Check>> {
    const ranked: [rank: number, Check][] = [];
    for (const { checks } of this.context.assignment.functions) {
      let rank = 0;
      for (const check of checks) {
        const { attempt, waitingOn } = await this.blame.judge(check);
        if (!attempt.failure || waitingOn) continue;
        ranked.push([rank, check]);
        rank++;
      }
    }
    ranked.sort(([a], [b]) => a - b);
    return new Set(ranked.slice(0, MAX_INVESTIGATIONS).map(([, check]) => check));
  }

  private located(units: Unit[]): UnitLocation[] {
    const { program } = this.context.runner;
    return units.map((unit) => ({ name: unit.name, at: program.definitionOf(unit)?.at }));
  }
}

/** The lead says more than the clue that only names its function, so it replaces that. */
function cluesLedBy({ kind, words, at }: Clue, clues: Clue[]): Clue[] {
  const others = clues.filter(
    (clue) => textOf(clue.words) !== textOf(words) && clue.kind !== "stand-in",
  );
  return [{ kind, words, at }, ...others].slice(0, MAX_CLUES);
}

/** If the reference version of just one helper mends the check, that helper is at fault. */
function standInClues([{ name, at }, other]: UnitLocation[]): Clue[] {
  const words = say`With a working ${code(name)} in place of the one on line ${at}, this check passes.`;
  return at && !other ? [{ kind: "stand-in", at, words }] : [];
}

const pageClues = ({ page }: Failure): Clue[] =>
  page?.findings.flatMap(({ kind, words, at }) => (at ? { kind, words, at } : [])) ?? [];
