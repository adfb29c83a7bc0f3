// Runs the test file, and then one of its tests with that test's hooks.
import * as kit from "@gridbook/kit";
import { KIT } from "@gridbook/source";
import * as fastCheck from "fast-check";
import type { Sources } from "../assignment";
import type { Explained } from "../explain/failed";
import * as api from "../index";
import { defineSuite } from "../released/define";
import { expect, resetExpect, unmetAssertions } from "./expect";
import { createJest } from "./mocks";
import { runFiles } from "./modules";
import type { Stage } from "./stage";
import { Tree, type Block, type HookName, type Test } from "./tree";

const asModule = (exports: object, main = exports): object => ({
  ...exports,
  default: main,
  __esModule: true,
});

let packages: Record<string, object> | undefined;
let foreignPackages: (name: string) => unknown = () => undefined;

/** What a test file may import by name. */
export const PACKAGES = [
  KIT,
  "@gridbook/grader",
  "@gridbook/cli/suite",
  "@jest/globals",
  "expect",
  "fast-check",
];

/** A released checks.ts could import any package. This says where those are found. */
export function providePackages(find: (name: string) => unknown): void {
  foreignPackages = find;
}

/** With `wanted`, only the describes around that test are run. */
export function collect({ suite, slug }: Sources, stage: Stage, wanted?: number[]): Tree {
  const tree = (stage.tree = new Tree(stage, wanted));
  const globals = { ...tree.globals(), expect, jest: createJest(stage) };
  packages ??= {
    "@gridbook/grader": asModule(api),
    "@gridbook/cli/suite": asModule({ defineSuite }),
    "fast-check": asModule(fastCheck),
    expect: asModule({ expect }, expect),
  };
  resetExpect();
  fastCheck.configureGlobal({ seed: stage.seed });
  runFiles(suite, stage, globals, (name) => {
    if (name === KIT) return suite.isReleased ? kit : undefined;
    if (name === "@jest/globals") return asModule(globals);
    if (Object.hasOwn(packages!, name)) return packages![name];
    if (name.startsWith("."))
      stage.refuse(
        `It imports ${name}, and there is no such file. The student's file is ./${slug}.`,
      );
    if (suite.isReleased) return foreignPackages(name);
    stage.refuse(
      `It imports ${name}, which a browser or a handout would not have. Tests can import their own files, and @jest/globals, fast-check, ${KIT} and @gridbook/grader.`,
    );
  });
  tree.isComplete = true;
  return tree;
}

/** Gives the failure, if there is one. With `isInOrder`, the tests before it run first. */
export function runTest(
  sources: Sources,
  stage: Stage,
  path: number[],
  isInOrder = false,
): Explained | undefined {
  let first: Explained | undefined;
  const attempt = (work: () => void): boolean => {
    try {
      work();
    } catch (error) {
      if (stage.refusal) throw stage.refusal;
      stage.isInspecting = true;
      first ??= stage.explain(error);
      stage.isInspecting = false;
    }
    return !first;
  };
  const runHooks = (blocks: Block[], name: HookName): void => {
    for (const hook of blocks.flatMap((block) => block[name]))
      if (!first || name.startsWith("after")) attempt(() => stage.runSync(hook, `A ${name} hook`));
  };

  let tests: Test[] = [];
  if (!attempt(() => void ({ tests } = collect(sources, stage, isInOrder ? undefined : path))))
    return first;
  const index = tests.findIndex((test) => test.path.join() === path.join());
  if (index < 0)
    return {
      failure: {
        kind: "other",
        message:
          "This check could not be made, because it is built from a value that your file exports. Keep the starter's constants as they are.",
      },
    };

  let open: Block[] = [];
  for (const { blocks, body, title, isFailing } of tests.slice(isInOrder ? 0 : index, index + 1)) {
    runHooks(open.filter((block) => !blocks.includes(block)).reverse(), "afterAll");
    first = undefined;
    runHooks(
      blocks.filter((block) => !open.includes(block)),
      "beforeAll",
    );
    open = blocks;
    runHooks(blocks, "beforeEach");
    if (!first) attempt(() => stage.runSync(body, `The test "${title}"`));
    if (isFailing)
      first = first
        ? undefined
        : stage.explain(new Error("This test is meant to fail, and it passed."));
    runHooks(blocks.toReversed(), "afterEach");
    const unmet = unmetAssertions();
    if (unmet) first ??= stage.explain(new Error(unmet.message.split("\n").at(-1)));
  }
  if (stage.refusal) throw stage.refusal;
  return stage.stuck ?? first;
}
