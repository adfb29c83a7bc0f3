// What a report says of each check: its verdict, and for a failure, all that can be found out about it.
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
import type { Unit } from "@gridbook/source";
import { MAX_CLUES } from "./clues/clues";
import { Investigation } from "./clues/investigate";
import { diagnose } from "./hints";
import { contrastOf } from "./experiments/contrast";
import { experimentOn } from "./experiments/setup";
import { gatherEvidence } from "./experiments/gather-evidence";
import { chooseLead } from "./experiments/choose-lead";
import { describeBugVerdict } from "./own-test-results";
import type { CheckResult, Clue, Placed } from "./report/report";

/** Each look into a failure runs the test file again, so a file that runs in order gets only so many. */
const MAX_LOOKS = 25;

/** Nothing of these can be run, or changed. */
const UNTRIED = ["syntax", "missing", "promise", "rule"];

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

type Findings = Pick<CheckResult, "failure" | "clues" | "hint">;

export class Results {
  private readonly context: GradingContext;
  private readonly attempts: Attempts;
  private readonly blame: Blame;
  private readonly known = new Map<Check, CheckResult>();
  /** The checks whose line has been sought. */
  private readonly sought = new Set<Check>();
  private lookedInto?: Set<Check>;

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
    const members = this.placed(subjects.filter(({ member }) => member !== undefined));
    const methods = members.length > 0 ? members : undefined;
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

  /** A check's failure, by itself unless it goes another way then. */
  async investigate(
    check: Check,
    entersHelpers = false,
  ): Promise<Investigation & { passesAlone?: boolean }> {
    const { attempt: inOrder, mendedBy = [] } = await this.blame.judge(check);
    const alone = await this.attempts.byItself(check, inOrder);
    const attempt = failsAlike(alone, inOrder) ? alone : inOrder;
    const helpers = attempt.called.filter(
      (unit) => !isAbout(check, unit) && !mendedBy.some(({ name }) => name === unit),
    );
    const passing = entersHelpers ? [] : await this.blame.passing(helpers);
    return Object.assign(new Investigation(this.context, check, attempt, passing), {
      passesAlone: !alone.failure,
    });
  }

  /** The result of a check that has been decided, with the line to look at if it has failed. This takes up to a second. */
  async explained(spec: FunctionSpec, check: Check): Promise<CheckResult> {
    const result = await this.of(spec, check);
    const { failure, clues = [] } = result;
    if (this.sought.has(check) || check.bugs || !failure || UNTRIED.includes(failure.kind))
      return result;
    this.sought.add(check);
    try {
      const { attempt, passing } = await this.investigate(check);
      const findings = await experimentOn(this.context, this.attempts, check, attempt, passing);
      const suspect = chooseLead(gatherEvidence(findings, failure, clues), failure);
      const others = clues.filter(
        ({ words, kind }) => textOf(words) !== textOf(suspect) && kind !== "stand-in",
      );
      const all = suspect
        ? [{ kind: suspect.kind, words: suspect.words, at: suspect.at }, ...others].slice(
            0,
            MAX_CLUES,
          )
        : result.clues;
      this.known.set(check, {
        ...result,
        clues: all,
        suspect,
        contrast: contrastOf(findings.cases, attempt.call),
      });
    } catch (error) {
      this.context.onCrash?.(`The experiment on "${check.id}"`, error);
    }
    return this.known.get(check)!;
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

    const suspects = this.placed(mendedBy ?? [...check.subjects, ...rivals]);
    const misfits = rivals.length > 0 ? rivals.map(({ name }) => name) : undefined;
    const isPlain =
      check.subjects.length <= 1 && suspects.every(({ name }) => isAbout(check, name));
    const causes = isPlain ? undefined : suspects;
    const findings = await contained(
      this.context,
      `The look into "${check.id}"`,
      () => this.findings(check),
      (): Findings => ({}),
    );
    const { failure = attempt.failure, clues: traced = [], hint } = findings;
    const all = [...(mendedBy && causes ? proofOf(causes) : []), ...traced].slice(0, MAX_CLUES);
    const clues = all.length > 0 ? all : undefined;
    return { message: failure, clues, hint, standIns, causes, misfits, failure };
  }

  private async findings(check: Check): Promise<Findings> {
    if (!check.isAlone && !(this.lookedInto ??= await this.firstFailures()).has(check)) return {};
    const investigation = await this.investigate(check);
    const hint = await diagnose(this.context, check, investigation.attempt);
    return {
      ...(await investigation.findings()),
      hint: hint ?? (investigation.passesAlone ? LEFT_BEHIND : undefined),
    };
  }

  /** A row's first failure is the one that is shown, so each row's first come before any second. */
  private async firstFailures(): Promise<Set<Check>> {
    const ranked: [rank: number, Check][] = [];
    for (const { checks } of this.context.assignment.functions) {
      let rank = 0;
      for (const check of checks) {
        const { attempt, waitingOn } = await this.blame.judge(check);
        if (attempt.failure && !waitingOn) ranked.push([rank++, check]);
      }
    }
    ranked.sort(([a], [b]) => a - b);
    return new Set(ranked.slice(0, MAX_LOOKS).map(([, check]) => check));
  }

  private placed(units: Unit[]): Placed[] {
    const { program } = this.context.runner;
    return units.map((unit) => ({ name: unit.name, at: program.definitionOf(unit)?.at }));
  }
}

function proofOf([{ name, at }, other]: Placed[]): Clue[] {
  const words = say`With a working ${code(name)} in place of the one on line ${at}, this check passes.`;
  return at && !other ? [{ kind: "stand-in", at, words }] : [];
}
