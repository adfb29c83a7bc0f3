// Lets the lesson's demos call the student's functions.
import type { Called } from "@gridbook/feedback";
import { announceEdit, connectOwnCode } from "@gridbook/widgets";
import { randomSeed } from "./lazy-client";
import type { StoredNotebook } from "./stored-notebook";

export function connectDemos({ store, grader }: StoredNotebook): void {
  connectOwnCode(async (name, args) => {
    const { source } = store.file.value;
    const { ran, ...result } = await grader
      .ask({ source, seed: randomSeed() }, "call", name, args)
      .catch((error: Error): Called => ({ returned: undefined, args, problem: error.message }));

    // On the seed of the cells' own checks, so that the two never disagree.
    const blame = (): Promise<string> =>
      grader.ask({ source }, "blame", name, ran ?? []).catch(() => "");
    if (result.problem && ran) result.problem += ` ${await blame()}`;
    return { ...result, blame };
  });
  store.file.subscribe(announceEdit);
}
