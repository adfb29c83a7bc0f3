import type { Check, FunctionSpec, Hint } from "../assignment";
import { isRunaway, UserError, type Instance, type Runner } from "@gridbook/sandbox";
import type { Failure } from "../report";
import { Failed, type Run } from "./run";
import { Trial } from "./trial";

/** One go at one check, with some helpers replaced by the reference's or with none. */
export interface Attempt {
  replaced: string[];
  /** The other assignment functions that ran during calls, and while the file loaded. */
  called: string[];
  calledAtLoad: string[];
  failure?: Failure;
  run?: Run;
}

type Advice = Pick<Hint, "id" | "text">;

const REMEMBERS: Advice = {
  id: "remembers",
  text: "This call gives a different result when it is the first call. Does a variable outside the function keep its value from one call to the next?",
};

export async function attemptCheck(
  runner: Runner,
  seed: number,
  spec: FunctionSpec,
  check: Check,
  replaced: string[],
): Promise<Attempt> {
  const missing = runner.program.functions.get(spec.name)?.missing;
  if (missing)
    return {
      replaced,
      called: [],
      calledAtLoad: [],
      failure: { kind: "missing", message: missing },
    };

  return runner.run(`${spec.name}: ${check.title}`, spec, replaced, (instance) => {
    const trial = new Trial(spec, instance, runner.program.source, seed);
    const others = (names: string[]): string[] => names.filter((name) => name !== spec.name);
    let failed: Failed | undefined;
    const slip = (what: string): UserError =>
      new UserError(
        `In checks.ts, the check "${check.title}" of ${spec.name} ${what} This is for the assignment's author to correct.`,
      );
    let returned: unknown;
    try {
      returned = check.run(trial);
    } catch (error) {
      if (!(error instanceof Failed)) throw slip(`broke. ${String(error).replace(/\.?$/, ".")}`);
      failed = error;
    }
    if (returned instanceof Promise) {
      returned.catch(() => undefined);
      throw slip("is async, and must not be.");
    }
    if (trial.calls === 0) throw slip("never calls the function.");
    const { called, calledAtLoad } = instance.mark;
    return {
      replaced,
      called: others(called),
      calledAtLoad: others(calledAtLoad),
      failure: failed?.failure,
      run: failed?.run,
    };
  });
}

/** Recognises the mistake behind a failed attempt from how the function behaves. */
export async function diagnose(
  runner: Runner,
  seed: number,
  spec: FunctionSpec,
  check: Check,
  { failure, run, replaced }: Attempt,
): Promise<Advice | undefined> {
  if (!failure || !run || ["promise", "clock", "memory", "recursion"].includes(failure.kind))
    return undefined;
  const unimported =
    /ReferenceError: '?(Scanner|Random|print|println|Config)'? is not defined/.exec(
      failure.message,
    );
  if (unimported) {
    return {
      id: "no-import",
      text: `${unimported[1]} has to be imported. Compare the top of your file with the starter's import lines.`,
    };
  }

  return runner.run(`${spec.name}: ${check.title}: hints`, spec, replaced, (instance) => {
    if (
      !run.outcome.fault &&
      run.input.typed.length === 0 &&
      !run.input.hasSetup &&
      spec.name !== "main" &&
      !spec.varies &&
      differsAlone(instance, spec, run)
    )
      return REMEMBERS;
    const trial = new Trial(
      spec,
      stoppingAtRunaways(instance, failure),
      runner.program.source,
      seed,
    );
    return spec.hints?.find((hint) => {
      try {
        return hint.when(trial.restart(), failure);
      } catch {
        // A failed expectation means no. So does any other error: a hint must never cost a grade.
        return false;
      }
    });
  });
}

function differsAlone(instance: Instance, spec: FunctionSpec, { args, outcome }: Run): boolean {
  if (
    spec.params.length !== args.length ||
    args.some((arg) => typeof arg === "object" && !Array.isArray(arg))
  )
    return false;
  const alone = instance.call(spec.name, args);
  const isPlain = (value: unknown): boolean => typeof value !== "object";
  const text = ({ events }: typeof outcome): string =>
    events.filter(([kind]) => kind === "out").join();
  return (
    !alone.fault &&
    (text(alone) !== text(outcome) ||
      (isPlain(alone.returned) && alone.returned !== outcome.returned))
  );
}

/** Hints may use up one more budget between them, so that a runaway cannot slow the grade. */
function stoppingAtRunaways(instance: Instance, failure: Failure): Instance {
  let isSpent = false;
  return {
    ...instance,
    call(name, args, typed) {
      if (isSpent) throw new Failed(failure);
      const outcome = instance.call(name, args, typed);
      isSpent = outcome.fault !== undefined && isRunaway(outcome.fault.kind);
      return outcome;
    },
  };
}
