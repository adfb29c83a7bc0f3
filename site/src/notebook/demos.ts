// Lets the lesson's demos call the student's functions.
import { connectOwnCode } from "@gridbook/widgets";
import { ask, randomSeed } from "./client";
import { texts } from "./store";

connectOwnCode((name, args) =>
  ask({ texts: texts.value, seed: randomSeed() }, "call", name, args).catch((error: Error) => ({
    returned: undefined,
    args,
    problem: error.message,
  })),
);
