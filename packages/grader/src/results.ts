// What a report says of each check: its verdict, and for a failure, all that can be found out about it.
import { code, type Message, say, textOf } from "@gridbook/common";
import type { Unit } from "@gridbook/source";
import { type Check, type FunctionSpec, isAbout } from "./assignment";
import type { Attempt } from "./attempt";
import { Attempts, failsAlike } from "./attempts";
import { Blame } from "./blame/blame";
import { MAX_CLUES } from "./clues/clues";
import { Investigation } from "./clues/investigate";
import { diagnose } from "./hints";
import { contrastOf } from "./experiments/contrast";
import { experimentOn } from "./experiments/setup";
import { signsIn } from "./experiments/signs";
import { suspectAmong } from "./experiments/suspect";
import type { OwnTests } from "./own/own-tests";
import type { CheckResult, Clue, Failure, Placed, Status } from "./report";
import { contained, obstacleTo, problemOf, type GradingContext } from "./context";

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

const BROKEN: Failure = {
  kind: "other",
  words: ["The grader could not run this check on your code. Please tell your instructor."],
};

type Verdict = Partial<CheckResult> & { status: Status };
type Findings = Pick<CheckResult, "failure" | "clues" | "hint">;

export class Results {
  private readonly attempts: Attempts;
  private readonly blame: Blame;
  private readonly known = new Map<Check, CheckResult>();
  /** The checks whose line has been sought. */
  private readonly sought = new Set<Check>();
  private lookedInto?: Set<Check>;

  constructor(
    private readonly context: GradingContext,
    hasReference: boolean,
    private readonly ownTests: () => Promise<OwnTests>,
  ) {
    this.attempts = new Attempts(context);
    this.blame = new Blame(context, this.attempts, hasReference);
  }

  async of(spec: FunctionSpec, check: Check): Promise<CheckResult> {
    if (!this.known.has(check)) {
      const { id, title, points: maxScore, isHidden, publicTitle, subjects } = check;
      const { status, ...details } = await contained(
        this.context,
        `The check "${id}"`,
        () => this.decide(spec, check),
        () => this.decideWithoutBlame(check),
      );
      const score = status === "passed" ? maxScore : 0;
      const members = this.placed(subjects.filter(({ member }) => member !== undefined));
      const methods = members.length > 0 ? members : undefined;
      this.known.set(check, {
        id,
        title,
        status,
        score,
        maxScore,
        isHidden,
        publicTitle,
        methods,
        ...details,
      });
    }
    return this.known.get(check)!;
  }

  /** Those of these units that fail a check, or are not written. */
  failing(units: string[]): Promise<string[]> {
    return this.blame.failing(units);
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
      const suspect = suspectAmong(signsIn(findings, failure, clues), failure);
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

  private async decide(spec: FunctionSpec, check: Check): Promise<Verdict> {
    const message = await obstacleTo(this.context, spec.name, check.subjects);
    if (message?.kind === "not-started") return { status: "not-started", message };
    if (await problemOf(this.context)) return { status: "failed", message };

    const { attempt, waitingOn, mendedBy, rivals = [] } = await this.blame.judge(check);
    const used = attempt.replaced.filter((unit) => this.blame.ranIn(attempt).includes(unit));
    const standIns = used.length > 0 ? used : undefined;
    if (!attempt.failure && check.bugs) return (await this.ownTests()).decide(check);
    if (!attempt.failure) return { status: "passed", standIns, printed: attempt.printed };
    if (waitingOn) {
      const words = say`This cannot be decided until ${waitingOn.join(" and ")} ${waitingOn.length > 1 ? "pass" : "passes"}.`;
      return { status: "waiting", message: { kind: "waiting", words }, waitingOn };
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
    return { status: "failed", message: failure, clues, hint, standIns, causes, misfits, failure };
  }

  /** For when blame has broken: the check on the file as it is written, if even that can be run. */
  private async decideWithoutBlame(check: Check): Promise<Verdict> {
    const { failure } = await contained<Pick<Attempt, "failure">>(
      this.context,
      `The check "${check.id}"`,
      () => this.attempts.at(check),
      () => ({ failure: BROKEN }),
    );
    if (!failure && !check.bugs) return { status: "passed" };
    return { status: "failed", message: failure ?? BROKEN, failure };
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
