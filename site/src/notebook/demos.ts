// Lets the lesson's demos call the student's functions.
import type { Called } from "@gridbook/grader/front-end";
import { announceEdit, connectOwnCode } from "@gridbook/widgets";
import { ask, randomSeed } from "./client";
import { file } from "./store";

connectOwnCode(async (name, args) => {
  const work = { source: file.value.source };
  const { ran, ...result } = await ask({ ...work, seed: randomSeed() }, "call", name, args).catch(
    (error: Error): Called => ({ returned: undefined, args, problem: error.message }),
  );
  // On the seed of the cells' own checks, so that the two never disagree.
  const blame = (): Promise<string> => ask(work, "blame", name, ran!).catch(() => "");
  if (result.problem && ran) result.problem += ` ${await blame()}`;
  return { ...result, blame };
});

file.subscribe(announceEdit);
