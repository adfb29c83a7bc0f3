// Runs student code, off the page's thread and inside the same sandbox as `pnpm grade`.
import type { Assignment } from "@gridbook/grader";
import { findFlaw, Grading } from "@gridbook/grader/front-end";
import { DEFAULT_SEED, describeFault, Engine } from "@gridbook/sandbox";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import wasmLocation from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { assemble } from "./assemble";
import type { Called, Problems, Reply, Request, Work } from "./protocol";

interface Session {
  key: string;
  assignment: Assignment;
  grading: Grading;
  problems: Problems;
}

const assignments = import.meta.glob<Assignment>("../../../assignments/*/checks.ts", {
  import: "default",
});
const send = (reply: Reply): void => postMessage(reply);

const engine = new Engine({
  variant,
  wasmLocation,
  cpuMs: () => performance.now(),
  // Nothing in here can stop a built-in. The page watches the marks, and ends this worker.
  within: (_ms, work) => work(),
  onMark: (mark) => send({ mark }),
});

let last: Session | undefined;

async function sessionFor({ data, texts, seed = DEFAULT_SEED, stalls }: Work): Promise<Session> {
  const key = JSON.stringify([texts, seed, stalls]);
  if (last?.key === key) return last;
  const assignment = await assignments[`../../../assignments/${data.slug}/checks.ts`]();
  const { source, problems } = assemble(data.cells, texts);
  const grading = new Grading(engine, { assignment, source, seed, stalls, modules: data.modules });
  return (last = { key, assignment, grading, problems });
}

async function call(
  session: Session,
  name: string,
  args: unknown[],
  typed?: string[],
): Promise<Called> {
  const { assignment, grading, problems } = session;
  const refusal = (problem: string, isUnwritten = false): Called => ({
    returned: undefined,
    args,
    events: [],
    problem,
    isUnwritten,
  });
  const problem = problems[name] ?? (await grading.problem());
  if (problem) return refusal(`Your ${name} cannot run. ${problem.message}`);
  const { missing, untouched } = grading.runner!.program.functions.get(name)!;
  if (untouched) return refusal(`Your ${name} is not written yet.`, true);
  if (missing) return refusal(missing);

  const spec = assignment.functions.find((each) => each.name === name)!;
  const key = JSON.stringify([name, args, typed]);
  const { fault, ...outcome } = await grading.runner!.run(key, spec, [], (instance) =>
    instance.call(name, args, typed),
  );
  if (name === "main" && (fault?.kind === "input" || fault?.kind === "exit"))
    return { ...outcome, wantsInput: fault.kind === "input" };
  const flaws = args.map((arg, index) =>
    Array.isArray(arg) && Array.isArray(arg[0])
      ? findFlaw(spec.params[index], outcome.args[index], arg)
      : undefined,
  );
  const trouble = fault ? describeFault(fault) : flaws.find(Boolean)?.message;
  return { ...outcome, problem: trouble && `Your ${name} went wrong. ${trouble}` };
}

async function answer({ work, question, args }: Request): Promise<unknown> {
  const [session] = await Promise.all([sessionFor(work), engine.ready()]);
  const { grading, problems } = session;
  if (question === "parse") return problems;
  if (question === "grade")
    return { report: await grading.report("", args[0] as string), problems };
  return call(session, ...(args as [string, unknown[], string[]?]));
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  answer(data)
    .then((result) => send({ answer: result }))
    .catch((error) => send({ error: String(error) }));
});
