// Runs the test file, and then one of its tests with that test's hooks.
import { KIT } from "@gridbook/source";
import * as fastCheck from "fast-check";
import type { Sources } from "../assignment";
import { failureIn } from "../explain/expectation";
import type { Explained } from "../explain/failed";
import { expect, resetExpect, unmetAssertions } from "./expect";
import { createJest } from "./mocks";
import { runFiles } from "./modules";
import { asModule, findPackage } from "./packages";
import type { Stage } from "./stage";
import type { Tree } from "./tree";
import { type Block, type HookName, type Test } from "./tree";

/** With `wanted`, only the describes around that test are run. */
export function collect({ suite, slug }: Sources, stage: Stage, wanted?: number[]): Tree {
  const globals = { ...stage.tree.globals(), expect, jest: createJest(stage) };
  const packageNamed = (name: string): unknown => {
    if (name === "@jest/globals") return asModule(globals);
    const found = findPackage(name, suite.packages);
    if (found || name === KIT) return found;
    stage.refuse(
      name.startsWith(".")
        ? `It imports ${name}, and there is no such file. The student's file is ./${slug}.`
        : `It imports ${name}, which a browser or a handout would not have. Tests can import their own files, and @jest/globals, fast-check, ${KIT} and @gridbook/grader.`,
    );
  };
  resetExpect();
  fastCheck.configureGlobal({ seed: stage.seed });
  return stage.tree.collect(() => runFiles(suite, stage, globals, packageNamed), wanted);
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
      stage.upholdRefusal();
      first ??= stage.during("inspecting", () => stage.explain(error));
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
    return failureIn(
      undefined,
      "This check could not be made, because it is built from a value that your file exports. Keep the starter's constants as they are.",
    );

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
  stage.upholdRefusal();
  return stage.stuck ?? first;
}
