import { Program } from "@gridbook/source";
import { Runner } from "../src";
import { createEngine } from "../src/node";

const engine = createEngine();
const runners = new Map();

/** Runs `work` on the exports of a file in a fresh sandbox. */
export function withFile(source, work, budget = {}) {
  if (!runners.has(source))
    runners.set(
      source,
      new Runner(engine, new Program({ "a.ts": source }), { seed: 1, modules: {} }),
    );
  return runners
    .get(source)
    .run("test", budget, (session) =>
      work(
        new Proxy(
          {},
          { get: (_, name) => typeof name === "string" && session.modules.import(name) },
        ),
      ),
    );
}

/** The same for the value of one expression. */
export const withValue = (expression, work, budget) =>
  withFile(`export const value = ${expression};`, ({ value }) => work(value), budget);

export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
