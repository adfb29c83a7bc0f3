import { printable, UserError } from "@gridbook/common";
import {
  chosenFile,
  commandLine,
  folderOf,
  readCodeFile as readSource,
  shownPath,
  type FileChoice,
} from "@gridbook/course";
import { gradingOf } from "@gridbook/course/direct";
import type { Job } from "@gridbook/grader/front-end";
import * as kit from "@gridbook/kit";
import { keyboard, readStandardInputLine } from "@gridbook/kit/keyboard";
import { linkModules, moduleName, ownProgram, type Factory, type Runner } from "@gridbook/sandbox";
import { excerptOf, explainError, KIT, MAIN, type Problem } from "@gridbook/source";
import { getRandomValues, randomInt, randomUUID } from "node:crypto";
import { isatty } from "node:tty";
import { runInNewContext, runInThisContext } from "node:vm";
import { problemLines } from "../render/failure";
import { paragraph, styleFor } from "../render/style";

export interface PlayOptions extends FileChoice {
  seed?: number;
}

/** Runs the student's `main` on plain Node, with no sandbox, so that a debugger works. */
export async function play(slug: string, options: PlayOptions): Promise<void> {
  const folder = folderOf(slug);
  const file = chosenFile(folder, options);
  const grading = await gradingOf(folder, readSource(file), options.seed);
  const { job } = grading;
  const problem = (await grading.problem()) ?? grading.runner!.program.syntaxErrorIn(MAIN);
  if (problem) return stop(problem, file);

  const runner = grading.runner!;
  const found = runner.program.parts.get(MAIN);
  if (!found)
    throw new UserError(
      `${job.assignment.title} has no main function, so there is nothing to play.`,
    );
  if (found.missing) throw new UserError(found.missing);
  if (found.untouched) {
    const demo =
      job.reference === undefined
        ? ""
        : ` To try the finished game, run:\n\n  ${commandLine("play", job.assignment.slug, "--solution")}`;
    throw new UserError(
      `main is not written yet, so there is nothing to play. It is on line ${found.binding!.line} of ${shownPath(file)}.${demo}`,
    );
  }
  for (const note of await grading.notes()) console.error(paragraph(note, "Note   ").join("\n"));

  keyboard.readLine = readLineOrLeave;
  process.env.TZ = "UTC"; // As in the sandbox.
  try {
    const main = await loadMain(runner, job, file, options.seed);
    // The only way to notice Ctrl-C while `main` is busy or blocked on input.
    await runInNewContext("main([])", { main }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED")
      leave();
    const text = printable(String(error));
    const line = Number.parseInt((error as Error | undefined)?.stack?.split(`${file}:`)[1] ?? "");
    if (!line) throw new UserError(`Your program stopped: ${text}`);
    stop(
      {
        message: `Your program stopped on line ${line}. ${explainError(text, line, runner.program.source)}`,
        excerpt: excerptOf(runner.program.source, line),
      },
      file,
    );
  }
}

/** Loads the file as grading does: without its faulty top-level statements, and in silence. */
async function loadMain(
  runner: Runner,
  job: Job,
  filename: string,
  seed?: number,
): Promise<unknown> {
  const skipped = [...(await runner.startup()).skipped.keys()];
  const ownKit = { ...kit };
  if (seed !== undefined) {
    const random = new kit.Random(seed);
    Math.random = (): number => random.nextDouble();
    // While the assignment's own modules load, --seed takes the place of the seeds in them.
    ownKit.Random = kit.Random.bind(null, seed);
  }
  const factories = Object.entries(job.assignment.modules).map(([name, source]) => [
    moduleName(name),
    runInThisContext(ownProgram(name, source).link()),
  ]);
  const { use } = linkModules(
    {
      [KIT]: ownKit,
      console: { ...console },
      process: process as never,
      crypto: { getRandomValues, randomInt, randomUUID },
    },
    Object.fromEntries(factories),
  );
  ownKit.Random = kit.Random;
  Object.assign(globalThis, { require: (module: string) => use(module, "*") });

  let isLoading = true;
  const track = (name: string, own: unknown): unknown =>
    name === MAIN
      ? (...args: unknown[]): unknown =>
          isLoading || (own as (...args: unknown[]) => unknown)(...args)
      : own;
  const { write } = process.stdout;
  process.stdout.write = (): boolean => true;
  try {
    return (runInThisContext(runner.program.link(skipped), { filename }) as Factory)({
      use,
      track,
      at: () => undefined,
      fail(error): never {
        stop(runner.program.syntaxErrors[error], filename);
        // Not thrown, since the student's own catch would take it.
        process.exit();
      },
    })[MAIN];
  } finally {
    process.stdout.write = write;
    isLoading = false;
  }
}

function readLineOrLeave(): string {
  const line = readStandardInputLine() ?? leave();
  // A terminal shows what is typed. Piped input is shown too, so that the game reads the same.
  if (!isatty(0)) process.stdout.write(`${line.replace(/\r?\n$/, "")}\n`);
  return line;
}

function leave(): never {
  process.stdout.write("\n");
  process.exit(0);
}

function stop(problem: Problem, file: string): void {
  console.error(
    `\n${problemLines(problem, styleFor(process.stderr), shownPath(file)).join("\n")}\n`,
  );
  process.exitCode = 2;
}
