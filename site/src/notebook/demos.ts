// Lets the lesson's demos call the student's functions.
import { connectOwnCode } from "@gridbook/widgets";
import { ask, randomSeed } from "./client";
import { file } from "./store";

connectOwnCode((name, args) =>
  ask({ source: file.value.source, seed: randomSeed() }, "call", name, args).catch(
    (error: Error) => ({
      returned: undefined,
      args,
      problem: error.message,
    }),
  ),
);
