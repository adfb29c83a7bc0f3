// `describe`, `test` and the hooks. Running a test file with them gives a tree.
import { bindEach } from "../../generated/jest";
import type { PublishedFailure } from "../published";

type Body = () => unknown;
export type HookName = "beforeAll" | "beforeEach" | "afterEach" | "afterAll";

export interface Hint {
  id: string;
  text: string;
  when: (failure: PublishedFailure) => unknown;
}

export interface Test {
  title: string;
  body: Body;
  path: number[];
  /** The describes around it, outermost first. The first stands for the file. */
  blocks: Block[];
  isFailing: boolean;
}

export interface Block extends Record<HookName, Body[]> {
  title: string;
  hints: Hint[];
  /** The least step budget of its tests. */
  steps: number;
  /** Whether the same call may give different results. */
  varies?: boolean;
}

const newBlock = (title: string): Block => ({
  ...{ beforeAll: [], beforeEach: [], afterEach: [], afterAll: [] },
  ...{ title, hints: [], steps: 0 },
});

const titleOf = (title: unknown): string =>
  typeof title === "function" ? title.name : String(title);

/** What a tree needs of the stage that it is on. */
interface Host {
  refuse: (message: string) => never;
  runSync: (body: Body, what: string) => void;
}

export class Tree {
  readonly tests: Test[] = [];
  skipped = 0;
  /** Set once the file has run, when nothing more may be declared. */
  private isComplete = false;
  private wanted?: number[];
  private readonly blocks = [newBlock("")];
  /** The place of the next child in each open block. */
  private readonly path = [0];

  constructor(private readonly stage: Host) {}

  /** Runs a test file. With `wanted`, only the describes that lead to that test are run. */
  collect(file: () => void, wanted?: number[]): this {
    this.wanted = wanted;
    file();
    this.isComplete = true;
    return this;
  }

  /** The describe that is being run. */
  block(what: string): Block {
    if (this.isComplete)
      this.stage.refuse(`${what} cannot be inside a test. Move it into the describe.`);
    return this.blocks.at(-1)!;
  }

  describe(title: unknown, body: Body): void {
    const { path, blocks, wanted } = this;
    this.block("describe");
    if (!wanted || path.every((place, depth) => place === wanted[depth])) {
      blocks.push(newBlock(titleOf(title)));
      path.push(0);
      this.stage.runSync(body, `The describe "${titleOf(title)}"`);
      blocks.pop();
      path.pop();
    }
    path[path.length - 1]++;
  }

  test(title: unknown, body: Body, isFailing = false): void {
    const { path, blocks } = this;
    this.block("test");
    this.tests.push({
      title: titleOf(title),
      body,
      path: [...path],
      blocks: [...blocks],
      isFailing,
    });
    path[path.length - 1]++;
  }

  /** Jest's globals. */
  globals(): Record<string, unknown> {
    const withEach = <T extends (title: never, body: Body) => void>(
      declare: T,
      hasDone: boolean,
    ): T => Object.assign(declare, { each: bindEach(declare as never, hasDone) });
    const refusing = (message: string): Body => {
      const refuse = (): never => this.stage.refuse(message);
      return Object.assign(refuse, { each: refuse });
    };
    const only = refusing(
      "A test or a describe has .only, which would leave the others out of the grade. Take it away.",
    );
    const skip = withEach(() => void this.skipped++, false);
    const test = Object.assign(
      withEach((title: unknown, body: Body) => this.test(title, body), true),
      {
        ...{ only, skip, todo: skip },
        failing: withEach((title: unknown, body: Body) => this.test(title, body, true), true),
        concurrent: refusing("test.concurrent is async, which Gridbook cannot grade. Use test."),
      },
    );
    const describe = Object.assign(
      withEach((title: unknown, body: Body) => this.describe(title, body), false),
      { only, skip },
    );
    const hook = (name: HookName) => (body: Body) => void this.block(name)[name].push(body);
    return {
      ...{
        describe,
        xdescribe: skip,
        fdescribe: only,
        test,
        it: test,
        xit: skip,
        xtest: skip,
        fit: only,
      },
      ...{ beforeAll: hook("beforeAll"), beforeEach: hook("beforeEach") },
      ...{ afterEach: hook("afterEach"), afterAll: hook("afterAll") },
    };
  }
}
