// Runs one example of a reading after those above it, and holds what came of that.
import type { Replay, Tried } from "@gridbook/feedback/report";
import type { Block } from "@gridbook/source";
import { computed, signal } from "@preact/signals";
import type { GraderClient } from "../client";
import { randomSeed } from "../lazy-client";
import type { SavedText } from "../store";

export interface SavedBlock {
  saved: SavedText;
  language: Block["language"];
}

/** What came of a run, with all that is needed to repeat it. */
interface Run extends Tried {
  blocks: Block[];
  seed: number;
}

export class ExampleRunner {
  readonly isRunning = signal(false);
  readonly lastRun = signal<Run | undefined>(undefined);
  /** The replay that is open, and the index of its step that is shown. */
  readonly stepping = signal<{ replay: Replay; at: number } | undefined>(undefined);
  readonly complaint = signal("");

  private readonly blocks = computed(() =>
    this.upToOwn.map(({ saved, language }) => ({ text: saved.text.value, language })),
  );

  /** Whether the last run was of the code as it is now. */
  readonly isCurrent = computed(
    () => JSON.stringify(this.lastRun.value?.blocks) === JSON.stringify(this.blocks.value),
  );

  constructor(
    private readonly upToOwn: SavedBlock[],
    private readonly grader: GraderClient,
  ) {}

  run(): Promise<void> {
    const blocks = this.blocks.value;
    const seed = randomSeed();
    return this.whileRunning(async () => {
      const tried = await this.grader.ask(
        { source: JSON.stringify(blocks), seed },
        "runExample",
        blocks,
      );
      this.lastRun.value = { ...tried, blocks, seed };
    });
  }

  /** Replays the run that is on the page, with the same random numbers. */
  async stepThrough(): Promise<void> {
    if (!this.isCurrent.value) await this.run();
    const run = this.lastRun.value;
    if (!run || !this.isCurrent.value) return;
    const { blocks, seed } = run;
    await this.whileRunning(async () => {
      const replay = await this.grader.ask(
        { source: JSON.stringify(blocks), seed },
        "traceExample",
        blocks,
      );
      if (!replay?.steps.length) throw new Error("That ran no line that can be stepped through.");
      this.stepping.value = { replay, at: 0 };
    });
  }

  private async whileRunning(work: () => Promise<void>): Promise<void> {
    this.stepping.value = undefined;
    this.complaint.value = "";
    this.isRunning.value = true;
    try {
      await work();
    } catch (error) {
      this.complaint.value = (error as Error).message;
    }
    this.isRunning.value = false;
  }
}
