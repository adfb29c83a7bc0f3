// Asks the worker one question at a time, and replaces it when a test is stuck.
import type { Mark } from "@gridbook/sandbox";
import type { Addressed, Questions, Reply, Request, Work } from "./protocol";
import { data } from "./store";

let worker: Worker | undefined;
let lastId = 0;
let queue: Promise<unknown> = Promise.resolve();
/** The calls that had to be ended, for the code that they were found in. */
let known = { key: "", stalls: [] as Mark[] };

export function ask<Q extends keyof Questions>(
  { source, seed }: Pick<Work, "source" | "seed">,
  question: Q,
  ...args: Parameters<Questions[Q]>
): Promise<ReturnType<Questions[Q]>> {
  const answered = queue.then(async () => {
    const key = JSON.stringify([source, seed]);
    if (known.key !== key) known = { key, stalls: [] };
    for (;;) {
      const reply = await exchange({
        id: ++lastId,
        work: { checksUrl: data.checksUrl, source, seed, stalls: known.stalls },
        question,
        args,
      });
      if ("answer" in reply) return reply.answer as ReturnType<Questions[Q]>;
      worker?.terminate();
      worker = undefined;
      if ("error" in reply) {
        console.error(reply.error);
        throw new Error("The grader could not run. Check your connection, and try again.");
      }
      known.stalls = [...known.stalls.filter(({ run }) => run !== reply.mark.run), reply.mark];
    }
  });
  queue = answered.catch(() => undefined);
  return answered;
}

/** Gives a mark if the worker fell silent after it. */
function exchange(request: Request): Promise<Reply> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Reply>((resolve) => {
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event): void => resolve({ error: event.message ?? "It did not load." });
    worker.onmessage = ({ data: reply }: MessageEvent<Addressed>): void => {
      if (reply.id !== request.id) return;
      clearTimeout(timer);
      if ("mark" in reply) timer = setTimeout(resolve, reply.mark.clockMs, reply);
      else resolve(reply);
    };
    worker.postMessage(request);
  });
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 30);
