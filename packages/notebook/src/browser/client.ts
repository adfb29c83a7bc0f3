// Asks the grader's worker one question at a time, and replaces it when a test is stuck.
import type { Mark } from "@gridbook/sandbox";
import type { NotebookData } from "./cells";
import type { Questions, Reply, Request } from "./worker";

/** The code that a question is about. */
interface Subject {
  source: string;
  seed?: number;
}

type Ending = Reply | { isAbandoned: true };

const GRADING: (keyof Questions)[] = ["load", "loadFile", "grade"];

/** A search for a lead ends by itself within this time. To replace the worker would take longer. */
const GRACE_MS = 200;

export class GraderClient {
  private worker?: Worker;
  private lastId = 0;
  private lastSource?: string;
  /** The request that the worker is busy with, and the way to stop waiting for it. */
  private pending?: { request: Request; abandon: () => void };
  private queue: Promise<unknown> = Promise.resolve();
  /** The calls that had to be ended, for the code that they were found in. */
  private stuck: { key: string; stalls: Mark[] } = { key: "", stalls: [] };

  constructor(private readonly urls: Pick<NotebookData, "checksUrl" | "workerUrl">) {}

  ask<Q extends keyof Questions>(
    { source, seed }: Subject,
    question: Q,
    ...args: Parameters<Questions[Q]>
  ): ReturnType<Questions[Q]> {
    // A lead is of no use once the code has changed, or is being graded again.
    if (source !== this.lastSource || GRADING.includes(question)) this.worker?.postMessage("stop");
    this.lastSource = source;
    const answer = this.queue.then(() => this.askUntilAnswered({ source, seed }, question, args));
    this.queue = answer.catch(() => undefined);
    return answer as ReturnType<Questions[Q]>;
  }

  /** Ends the grading or the search that is under way. Its `ask` is rejected, unless it is nearly done. */
  stopGrading(): void {
    const { pending } = this;
    if (!pending || ![...GRADING, "explain"].includes(pending.request.question)) return;
    this.worker?.postMessage("stop");
    setTimeout(pending.abandon, GRACE_MS);
  }

  /** Each new worker is told of the calls that got stuck, and fails those without running them. */
  private async askUntilAnswered(
    { source, seed }: Subject,
    question: keyof Questions,
    args: unknown[],
  ): Promise<unknown> {
    const key = JSON.stringify([source, seed]);
    if (this.stuck.key !== key) this.stuck = { key, stalls: [] };
    for (;;) {
      const work = { checksUrl: this.urls.checksUrl, source, seed, stalls: this.stuck.stalls };
      const reply = await this.exchange({ id: ++this.lastId, work, question, args });
      if ("answer" in reply) return reply.answer;

      this.worker?.terminate();
      this.worker = undefined;
      if ("isAbandoned" in reply) throw new DOMException("Stopped.", "AbortError");
      if ("error" in reply) {
        console.error(reply.error);
        throw new Error("The grader could not run. Check your connection, and try again.");
      }
      const others = this.stuck.stalls.filter(({ run }) => run !== reply.mark.run);
      this.stuck.stalls = [...others, reply.mark];
    }
  }

  /** Gives a mark if the worker fell silent after it. */
  private exchange(request: Request): Promise<Ending> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Ending>((resolve) => {
      this.pending = { request, abandon: (): void => resolve({ isAbandoned: true }) };
      this.worker ??= new Worker(this.urls.workerUrl, { type: "module" });
      this.worker.onerror = (event): void =>
        resolve({ error: event.message ?? "It did not load." });
      this.worker.onmessage = ({ data: reply }: MessageEvent<Reply & { id: number }>): void => {
        if (reply.id !== request.id) return;
        clearTimeout(timer);
        if ("mark" in reply) timer = setTimeout(resolve, reply.mark.clockMs, reply);
        else resolve(reply);
      };
      this.worker.postMessage(request);
    });
  }
}
