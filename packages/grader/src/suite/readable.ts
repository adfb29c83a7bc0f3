// The files that a test can read: the data, the code that is given, and the student's own, as typed.
import type { TestRun } from "./test-run";

/** Paths start with "./". */
export interface Readable {
  readFile: (path: string) => string | undefined;
  listFiles: () => string[];
}

export function readableBy(testRun: TestRun): Readable {
  const { data = {}, modules } = testRun.assignment;
  const { submission } = testRun.program;
  return {
    readFile(path): string | undefined {
      const file = path.slice(2);
      if (Object.hasOwn(submission, file)) {
        testRun.reach(file);
        testRun.session.sandbox.hasShownSource = true;
        return submission[file];
      }
      const holder = [data, modules].find((texts) => Object.hasOwn(texts, path));
      return holder?.[path];
    },
    listFiles: () => [
      ...Object.keys(submission).map((file) => `./${file}`),
      ...Object.keys(data),
      ...Object.keys(modules),
    ],
  };
}
