// Asks the worker one question at a time, and replaces it when student code holds it up.
import type { Mark } from "@gridbook/sandbox";
import type { Addressed, Questions, Reply, Request, Work } from "./protocol";
import { data } from "./store";

/** The time for one call, per ten million steps of its budget or part of that.
 * A slow phone needs about a second to use up the largest step budget. */
const CLOCK_MS = 3000;
const REPEAT_CLOCK_MS = 1200;

let worker: Worker | undefined;
let lastId = 0;
let queue: Promise<unknown> = Promise.resolve();
/** The calls that had to be ended, for the code that they were found in. */
let known = { key: "", stalls: [] as Mark[] };

export function ask<Q extends keyof Questions>(
  { texts, seed }: Pick<Work, "texts" | "seed">,
  question: Q,
  ...args: Parameters<Questions[Q]>
): Promise<ReturnType<Questions[Q]>> {
  const answered = queue.then(async () => {
    const key = JSON.stringify([texts, seed]);
    if (known.key !== key) known = { key, stalls: [] };
    for (;;) {
      const reply = await exchange({
        id: ++lastId,
        work: { data, texts, seed, stalls: known.stalls },
        question,
        args,
      });
      if ("answer" in reply) return reply.answer as ReturnType<Questions[Q]>;
      worker?.terminate();
      worker = undefined;
      if ("error" in reply)
        throw new Error(
          `The grader could not run. Check your connection, and try again. (${reply.error})`,
        );
      known.stalls = [...known.stalls.filter(({ run }) => run !== reply.mark.run), reply.mark];
    }
  });
  queue = answered.catch(() => undefined);
  return answered;
}

/** Gives a mark if the worker fell silent after it. */
function exchange(request: Request): Promise<Reply> {
  const limit = request.work.stalls.length === 0 ? CLOCK_MS : REPEAT_CLOCK_MS;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Reply>((resolve) => {
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event): void => resolve({ error: event.message ?? "It did not load." });
    worker.onmessage = ({ data: reply }: MessageEvent<Addressed>): void => {
      if (reply.id !== request.id) return;
      clearTimeout(timer);
      if ("mark" in reply)
        timer = setTimeout(resolve, limit * Math.ceil(reply.mark.budget / 1e7), reply);
      else resolve(reply);
    };
    worker.postMessage(request);
  });
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 30);
