// Runs a student's program on plain Node, with no sandbox, so that a debugger works.
import { say, type Message, type Problem } from "@gridbook/common";
import { contextFor, type GradingContext, type Job, offeredIn } from "@gridbook/grader/front-end";
import * as kit from "@gridbook/kit";
import { prompt, takeLine } from "@gridbook/kit/keyboard";
import type { Engine } from "@gridbook/sandbox";
import { link, linkGiven, linkModules, nodeModules, type Factory } from "@gridbook/sandbox";
import { builtInModules, explainError, type Exports, KIT, moduleOf, ROOT } from "@gridbook/source";
import { getRandomValues, randomFill, randomInt, randomUUID } from "node:crypto";
import { runInNewContext, runInThisContext } from "node:vm";

export interface NativeOptions {
  /** Where each of the student's files is, for a debugger. */
  pathOf: (file: string) => string;
  /** Without one, chance is Node's own. */
  seed?: number;
  /** Ends the process at code that was set aside. A throw would not, as the student may catch it. */
  onSyntaxError: (error: Problem) => never;
}

/** Settles when Node has nothing left to run, or with the first error that nothing catches. */
function ending(result: unknown): Promise<unknown> {
  return new Promise((resolve, reject) => {
    process
      .once("beforeExit", resolve)
      .once("uncaughtException", reject)
      .once("unhandledRejection", reject);
    Promise.resolve(result).catch(reject);
  });
}

export class NativeProgram {
  private readonly context: GradingContext;

  constructor(
    engine: Engine,
    private readonly job: Job,
    private readonly name: string,
  ) {
    this.context = contextFor(engine, job);
  }

  /** Gives what stopped it, if anything did. */
  async run(options: NativeOptions): Promise<Message | undefined> {
    const { program } = this.context.runner;
    process.env.TZ = "UTC"; // As in the sandbox.
    try {
      const main = await this.load(options);
      // The only way to notice Ctrl-C while the program is busy or blocked on input.
      const result = runInNewContext(
        "main([])",
        { main },
        { breakOnSigint: true, displayErrors: false },
      );
      await ending(result);
    } catch (error) {
      const { code, stack = "" } = Object(error) as NodeJS.ErrnoException;
      if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return { kind: "interrupted", words: [] };
      const [at] = stack.split("\n").flatMap((frame) =>
        program.files.flatMap(({ name }) => {
          const line = Number.parseInt(frame.split(`${options.pathOf(name)}:`)[1]);
          return line ? { file: name, line } : [];
        }),
      );
      const words = at
        ? say` on line ${at}. ${explainError(String(error), at, program)}`
        : say`: ${String(error)}`;
      return program.naming({
        kind: "error",
        words: say`Your program stopped${words}`,
        ...program.pointAt(at),
      });
    }
  }

  /** Loads the files as grading does: without their faulty top-level statements, and in silence. */
  private async load({ pathOf, seed, onSyntaxError }: NativeOptions): Promise<unknown> {
    const { runner, assignment } = this.context;
    const { program } = runner;
    const crypto = { getRandomValues, randomFill, randomInt, randomUUID };
    const builtIn = builtInModules({ console: { ...console }, process, crypto });
    if (seed !== undefined) {
      const random = new kit.Random(seed);
      Math.random = (): number => random.nextDouble();
      // While the assignment's own modules load, this takes the place of the seeds in them.
      builtIn[KIT].Random = kit.Random.bind(null, seed);
    }
    const { data, modules: offered } = offeredIn(assignment, this.job.submission);
    const node = nodeModules({
      root: ROOT,
      Promise,
      takeLine,
      setTimeout,
      later: setImmediate,
      write: (text) => process.stdout.write(text),
      readFile: (path) => (Object.hasOwn(data, path) ? data[path] : undefined),
      listFiles: () => Object.keys(data),
    });
    const nodeModule = (name: string): Exports => node[name];
    Object.assign(globalThis, { prompt });
    const codes = new Map(linkGiven(offered));
    const given = linkModules(
      builtIn,
      [...codes.keys()],
      (name) => runInThisContext(codes.get(name)!),
      { nodeModule },
    );
    builtIn[KIT].Random = kit.Random;

    const own = new Map(link(program, { skipped: [...(await runner.startup()).skipped.keys()] }));
    const fileOf = (module: string): string =>
      program.files.find(({ name }) => moduleOf(name) === module)!.name;
    const evaluate = (module: string): Factory =>
      runInThisContext(own.get(module)!, { filename: pathOf(fileOf(module)) });
    let isLoading = true;
    const { write } = process.stdout;
    process.stdout.write = (): boolean => true;
    try {
      const modules = linkModules(given, [...own.keys()], evaluate, {
        nodeModule,
        // A student's own top-level call of the program must not run it a second time.
        track: (name, value) =>
          name === this.name
            ? (...args: unknown[]): unknown =>
                isLoading || Reflect.apply(value as never, undefined, args)
            : value,
        fail: (error) => onSyntaxError(program.syntaxErrors[error]),
      });
      return modules[moduleOf(program.found.get(this.name)!.at!.file)]![this.name];
    } finally {
      process.stdout.write = write;
      isLoading = false;
    }
  }
}
