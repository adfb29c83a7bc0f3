// Asks the worker one question at a time, and replaces it when a test is stuck.
import type { Mark } from "@gridbook/sandbox";
import { data } from "./store";
import type { Questions, Reply, Request } from "./worker";

let worker: Worker | undefined;
let lastId = 0;
let queue: Promise<unknown> = Promise.resolve();
/** The calls that had to be ended, for the code that they were found in. */
let known = { key: "", stalls: [] as Mark[] };

export function ask<Q extends keyof Questions>(
  { source, seed }: { source: string; seed?: number },
  question: Q,
  ...args: Parameters<Questions[Q]>
): ReturnType<Questions[Q]> {
  const answered = queue.then(async () => {
    const key = JSON.stringify([source, seed]);
    if (known.key !== key) known = { key, stalls: [] };
    for (;;) {
      const work = { checksUrl: data.checksUrl, source, seed, stalls: known.stalls };
      const reply = await exchange({ id: ++lastId, work, question, args });
      if ("answer" in reply) return reply.answer;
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
  return answered as ReturnType<Questions[Q]>;
}

/** Gives a mark if the worker fell silent after it. */
function exchange(request: Request): Promise<Reply> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Reply>((resolve) => {
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event): void => resolve({ error: event.message ?? "It did not load." });
    worker.onmessage = ({ data: reply }: MessageEvent<Reply & { id: number }>): void => {
      if (reply.id !== request.id) return;
      clearTimeout(timer);
      if ("mark" in reply) timer = setTimeout(resolve, reply.mark.clockMs, reply);
      else resolve(reply);
    };
    worker.postMessage(request);
  });
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 30);
