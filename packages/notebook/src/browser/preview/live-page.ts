// The student's page as it runs in a worker of its own. Every preview of a lesson shows this one page.
import type { PreviewMessage, PreviewState } from "@gridbook/feedback";
import type { PageInput } from "@gridbook/sandbox";
import { batch, effect, signal } from "@preact/signals";
import { GraderClient } from "../client";
import { randomSeed } from "../lazy-client";
import type { WorkStore } from "../store";

/** The page loads again this long after the last key. */
const PAUSE_MS = 600;
/** An animation runs no faster than this. */
const FRAME_MS = 30;
/** A tab that has slept does not run all the timers that it missed. */
const MAX_CATCH_UP_MS = 1000;
const MAX_MESSAGES = 100;

export interface Shown extends Pick<PreviewState, "page" | "focus"> {
  /** Counts the times that the page has been loaded. */
  load: number;
}

export class LivePage {
  readonly file;
  readonly shown = signal<Shown>({ load: 0 });
  readonly messages = signal<PreviewMessage[]>([]);
  readonly isStopped = signal(false);
  private readonly client: GraderClient;
  private subject = { source: "", seed: 0 };
  private loads = 0;
  /** Each step waits for the one before, and is dropped if the page has been loaded again meanwhile. */
  private queue = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  /** The moment that the page's clock has come to. */
  private clock = 0;

  constructor(
    private readonly store: WorkStore,
    readonly files: string[],
  ) {
    this.file = signal(files.find((name) => /(^|\/)index\.html$/.test(name)) ?? files[0]);
    this.client = new GraderClient(store.data);
    effect(() => {
      void [store.file.value, this.file.value];
      const pause = setTimeout(() => this.reload(), this.loads > 0 ? PAUSE_MS : 0);
      return () => clearTimeout(pause);
    });
  }

  reload(): void {
    this.loads++;
    const subject = { source: this.store.file.peek().source, seed: randomSeed() };
    this.enqueue(async () => {
      this.subject = subject;
      const state = await this.client.ask(subject, "openPreview", this.file.peek());
      this.clock = performance.now();
      return state;
    });
  }

  /** `onDone` is told just before the page that answers the input is shown. */
  act(input: PageInput, onDone: () => void): void {
    this.enqueue(async () => {
      // The ids in the input are those of the page that is shown.
      const isStale = this.shown.peek().load !== this.loads;
      const state = isStale
        ? undefined
        : await this.client.ask(this.subject, "actInPreview", input);
      onDone();
      return state;
    });
  }

  private enqueue(step: () => Promise<PreviewState | undefined>): void {
    const load = this.loads;
    this.queue = this.queue.then(async () => {
      if (load !== this.loads) return;
      const state = await step().catch(stateOfFailure);
      if (state && load === this.loads) this.show(state, load);
    });
  }

  private show(
    { page, focus, messages, nextTimerMs, isStopped }: PreviewState,
    load: number,
  ): void {
    const isNew = load !== this.shown.peek().load;
    const earlier = isNew ? [] : this.messages.peek();
    batch(() => {
      this.shown.value = { page: page ?? this.shown.peek().page, focus, load };
      if (isNew || messages.length > 0)
        this.messages.value = [...earlier, ...messages].slice(-MAX_MESSAGES);
      this.isStopped.value = Boolean(isStopped);
    });
    this.schedule(nextTimerMs);
  }

  /** The page's clock moves only when it is told to, so it is kept in step with the real one here. */
  private schedule(nextTimerMs?: number): void {
    const wasIdle = this.timer === undefined;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (nextTimerMs === undefined) return;
    if (wasIdle) this.clock = performance.now();
    const delay = this.clock + nextTimerMs - performance.now();
    this.timer = setTimeout(
      () => this.enqueue(() => this.catchUp(nextTimerMs)),
      Math.max(delay, FRAME_MS),
    );
  }

  private catchUp(dueMs: number): Promise<PreviewState> {
    const now = performance.now();
    const passed = Math.min(Math.ceil(now - this.clock), dueMs + MAX_CATCH_UP_MS);
    this.clock = now;
    return this.client.ask(this.subject, "waitInPreview", passed);
  }
}

function stateOfFailure(): PreviewState {
  const words = ["The preview could not run. Check your connection, and press Reload."];
  return { messages: [{ kind: "error", words }], isStopped: true };
}
