// `describe`, `test` and the hooks. Running a test file with them gives a tree.
import type { Usage } from "@gridbook/sandbox";
import { bindEach } from "../../generated/jest";
import type { Call } from "./call";
import type { TestFailure } from "./cause";
import type { PublishedFailure } from "./failure";

/** `timeout` is how long it may wait, if it has said. */
export type Body = ((done?: unknown) => unknown) & { timeout?: number };
export type HookName = "beforeAll" | "beforeEach" | "afterEach" | "afterAll";

export interface Hint {
  id: string;
  text: string;
  when: (failure: PublishedFailure) => unknown;
}

export interface Test {
  title: string;
  /** With the titles of its describes, as Jest names it. */
  fullName: string;
  body: Body;
  path: number[];
  /** The describes around it, outermost first. The first stands for the file. */
  blocks: Block[];
  isFailing: boolean;
}

export interface Block extends Record<HookName, Body[]> {
  title: string;
  path: number[];
  /** What its body and its beforeAll hooks did. Each of its tests builds on that. */
  segments: Segment[];
  /** Why they failed, if they did. */
  failure?: TestFailure;
  hints: Hint[];
  /** The least step budget of its tests. */
  steps: number;
}

const newBlock = (title: string, path: number[]): Block => ({
  beforeAll: [],
  beforeEach: [],
  afterEach: [],
  afterAll: [],
  title,
  path,
  segments: [],
  hints: [],
  steps: 0,
});

const timed = (body: Body, timeout?: number): Body =>
  timeout && typeof body === "function" ? Object.assign(body, { timeout }) : body;

const titleOf = (title: unknown): string =>
  typeof title === "function" ? title.name : String(title);

/** What one describe, hook or test did with student code. */
export type Segment = Usage & { calls: Call[] };

export const isWithin = (path: number[], outer: number[]): boolean =>
  outer.every((place, depth) => place === path[depth]);

/** What a tree needs of the test run that it is on. */
interface Host {
  refuse: (message: string) => never;
  takeUsage: () => Segment;
  failureOf: (work: () => void) => TestFailure | undefined;
  noteRunaway: (path: number[]) => void;
  fatal?: TestFailure;
  spoiltIn?: number[];
}

export class Tree {
  readonly tests: Test[] = [];
  /** The describes whose bodies failed. */
  readonly broken: Block[] = [];
  skipped = 0;
  running?: Test;
  /** Set once the file has run, when nothing more may be declared. */
  private isComplete = false;
  private isSkipping = false;
  private isRun: (path: number[]) => boolean = () => true;
  private readonly blocks: Block[] = [];
  /** The place of the next child in each open block. */
  private readonly path: number[] = [];

  constructor(private readonly testRun: Host) {}

  /** The path of the test or the describe that is running. */
  get currentPath(): number[] {
    return this.running?.path ?? this.path;
  }

  /** Runs a test file. `isRun` picks the describes whose bodies run. */
  collect(file: () => void, isRun = this.isRun): this {
    this.isRun = isRun;
    this.enter("", file);
    this.isComplete = true;
    return this;
  }

  /** The describe that is being run. */
  block(what: string): Block {
    if (this.isComplete)
      this.testRun.refuse(`${what} cannot be inside a test. Move it into the describe.`);
    return this.isSkipping ? newBlock("", []) : this.blocks.at(-1)!;
  }

  describe(title: unknown, body: Body): void {
    const run = (): void => {
      if (typeof body !== "function")
        this.testRun.refuse(`The describe "${titleOf(title)}" has no function to run. Add one.`);
      if (body() instanceof Promise)
        this.testRun.refuse(
          `The describe "${titleOf(title)}" is async, which Jest does not allow. Wait in a beforeAll, or in its tests.`,
        );
    };
    this.block("describe");
    if (this.isSkipping) return void run();
    if (this.isRun(this.path)) this.enter(titleOf(title), run);
    this.path[this.path.length - 1]++;
  }

  private enter(title: string, work: () => void): void {
    const block = newBlock(title, [...this.path]);
    this.blocks.push(block);
    this.path.push(0);
    this.setUp(block, work, this.blocks.at(-2));
    if (block.failure) this.broken.push(block);
    this.blocks.pop();
    this.path.pop();
  }

  /** Runs a describe's body or its beforeAll hook. A failure costs only the tests inside it. */
  setUp(block: Block, work: () => void, outer?: Block): void {
    const { testRun } = this;
    if (testRun.spoiltIn || testRun.fatal) return;
    outer?.segments.push(testRun.takeUsage());
    const failure = testRun.failureOf(work);
    block.failure ??= testRun.fatal ?? failure;
    testRun.noteRunaway(block.path);
    block.segments.push(testRun.takeUsage());
  }

  /** Jest runs the body of a skipped describe too, and only leaves out what it declares. */
  private skip(title?: unknown, body?: Body): void {
    const { isSkipping } = this;
    if (!isSkipping) this.skipped++;
    this.isSkipping = true;
    try {
      if (body) this.describe(title, body);
    } finally {
      this.isSkipping = isSkipping;
    }
  }

  test(title: unknown, body: Body, isFailing = false): void {
    const { path, blocks } = this;
    this.block("test");
    if (this.isSkipping) return;
    const titles = [...blocks.map((block) => block.title), titleOf(title)];
    this.tests.push({
      title: titleOf(title),
      fullName: titles.filter(Boolean).join(" "),
      body,
      path: [...path],
      blocks: [...blocks],
      isFailing,
    });
    path[path.length - 1]++;
  }

  /** Jest's globals. */
  globals(): Record<string, unknown> {
    const withEach = <T extends (title: never, body: Body, timeout?: number) => void>(
      declare: T,
      hasDone: boolean,
    ): T => Object.assign(declare, { each: bindEach(declare as never, hasDone) });
    const refusing = (message: string): Body => {
      const refuse = (): never => this.testRun.refuse(message);
      return Object.assign(refuse, { each: refuse });
    };
    const only = refusing(
      "A test or a describe has .only, which would leave the others out of the grade. Take it away.",
    );
    const skip = withEach(() => this.skip(), false);
    const xdescribe = withEach((title: unknown, body: Body) => this.skip(title, body), false);
    const declaring = (isFailing: boolean): ((title: unknown, body: Body) => void) =>
      withEach(
        (title: unknown, body: Body, timeout?: number) =>
          this.test(title, timed(body, timeout), isFailing),
        true,
      );
    // Tests that may run together may also run in turn.
    const concurrent = Object.assign(declaring(false), { only, skip });
    const test = Object.assign(declaring(false), {
      only,
      skip,
      todo: skip,
      failing: declaring(true),
      concurrent,
    });
    const describe = Object.assign(
      withEach((title: unknown, body: Body) => this.describe(title, body), false),
      { only, skip: xdescribe },
    );
    const hook = (name: HookName) => (body: Body, timeout?: number) =>
      void this.block(name)[name].push(timed(body, timeout));
    return {
      describe,
      xdescribe,
      fdescribe: only,
      test,
      it: test,
      xit: skip,
      xtest: skip,
      fit: only,
      beforeAll: hook("beforeAll"),
      beforeEach: hook("beforeEach"),
      afterEach: hook("afterEach"),
      afterAll: hook("afterAll"),
    };
  }
}
