// The describes, tests and hooks that a test file declares, in whichever framework's words.
import type { Usage } from "@gridbook/sandbox";
import { byPath } from "../assignment/assignment";
import type { Call } from "./call";
import type { TestFailure } from "./cause";
import type { PublishedFailure } from "./failure";
import type { FrameworkRules } from "./framework-rules";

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
  /** The path of the test file that declared it. */
  file?: string;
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
  /** How long its tests may wait, if it has said. */
  timeout?: number;
  /** The `this` of its body and its hooks. It inherits from that of the describe round it. */
  context: object;
}

const newBlock = (title: string, path: number[], outer: object | null = null): Block => ({
  beforeAll: [],
  beforeEach: [],
  afterEach: [],
  afterAll: [],
  title,
  path,
  segments: [],
  hints: [],
  steps: 0,
  context: Object.create(outer),
});

export const timed = (body: Body, timeout?: number): Body =>
  timeout && typeof body === "function" ? Object.assign(body, { timeout }) : body;

/** Added to a describe's place where tests come first, so that paths are in the order of running. */
const AFTER_ALL_TESTS = 1_000_000;

const titleOf = (title: unknown): string =>
  typeof title === "function" ? title.name : String(title);

/** What one describe, hook or test did with student code. */
export type Segment = Usage & { calls: Call[] };

export const isWithin = (path: number[], outer: number[]): boolean =>
  outer.every((place, depth) => place === path[depth]);

/** What a tree needs of the test run that it is on. */
interface Host {
  rules: FrameworkRules;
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
  /** Set if what the file skips is to be run all the same. */
  runsSkipped = false;
  /** The test file that is declaring its tests. */
  file?: string;
  running?: Test;
  /** Set once the file has run, when nothing more may be declared. */
  private isComplete = false;
  private isSkipping = false;
  private isRun: (path: number[]) => boolean = () => true;
  private readonly blocks: Block[] = [];
  /** How many children each open block has so far. */
  private readonly counts: number[] = [];

  constructor(private readonly testRun: Host) {}

  /** The test file of the test or the describe that is running. */
  get currentFile(): string | undefined {
    return this.running?.file ?? this.file;
  }

  get isDeclaring(): boolean {
    return !this.isComplete;
  }

  /** Runs a test file. `isRun` picks the describes whose bodies run. */
  collect(file: () => void, isRun = this.isRun): this {
    this.isRun = isRun;
    this.enter("", [], file);
    this.isComplete = true;
    this.tests.sort(byPath);
    return this;
  }

  /** The describe that is being run. */
  block(what: string): Block {
    if (this.isComplete)
      this.testRun.refuse(`${what} cannot be inside a test. Move it into the describe.`);
    return this.isSkipping ? newBlock("", [], this.blocks[0].context) : this.blocks.at(-1)!;
  }

  /** A describe with no title, for test files that share nothing with the others. */
  group(work: () => void): void {
    const path = this.nextPath();
    if (this.isRun(path)) this.enter("", path, work);
  }

  describe(title: unknown, body: Body): void {
    const run = (): void => {
      if (typeof body !== "function")
        this.testRun.refuse(`The describe "${titleOf(title)}" has no function to run. Add one.`);
      if (body.call(this.block("describe").context) instanceof Promise)
        this.testRun.refuse(
          `The describe "${titleOf(title)}" is async, which Jest does not allow. Wait in a beforeAll, or in its tests.`,
        );
    };
    this.block("describe");
    if (this.isSkipping) return void run();
    const path = this.nextPath(this.testRun.rules.runsTestsFirst ? AFTER_ALL_TESTS : 0);
    if (this.isRun(path)) this.enter(titleOf(title), path, run);
  }

  test(title: unknown, body: Body, isFailing = false): void {
    const { blocks, file } = this;
    this.block("test");
    if (this.isSkipping) return;
    const titles = [...blocks.map((block) => block.title), titleOf(title)];
    this.tests.push({
      title: titleOf(title),
      fullName: titles.filter(Boolean).join(" "),
      body,
      path: this.nextPath(),
      file,
      blocks: [...blocks],
      isFailing,
    });
  }

  hook(name: HookName, body: Body): void {
    this.block(name)[name].push(body);
  }

  /** One with no body is only a note of a test to write. */
  skipTest(title?: unknown, body?: Body): void {
    if (this.runsSkipped && typeof body === "function") this.test(title, body);
    else if (!this.isSkipping) this.skipped++;
  }

  /** The body of a skipped describe runs too. Only what it declares is left out. */
  skipDescribe(title: unknown, body?: Body): void {
    if (this.runsSkipped && body) return this.describe(title, body);
    const { isSkipping } = this;
    if (!isSkipping) this.skipped++;
    this.isSkipping = true;
    try {
      if (body) this.describe(title, body);
    } finally {
      this.isSkipping = isSkipping;
    }
  }

  readonly refuseOnly = (): never =>
    this.testRun.refuse(
      "A test or a describe has .only, which would leave the others out of the grade. Take it away.",
    );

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

  private nextPath(offset = 0): number[] {
    const place = this.counts[this.counts.length - 1]++;
    return [...this.blocks.at(-1)!.path, place + offset];
  }

  private enter(title: string, path: number[], work: () => void): void {
    const outer = this.blocks.at(-1);
    const block = newBlock(title, path, outer?.context);
    this.blocks.push(block);
    this.counts.push(0);
    this.setUp(block, work, outer);
    if (block.failure) this.broken.push({ ...block });
    if (this.testRun.rules.keepsDeclaredTests && !this.testRun.spoiltIn) block.failure = undefined;
    this.blocks.pop();
    this.counts.pop();
  }
}
