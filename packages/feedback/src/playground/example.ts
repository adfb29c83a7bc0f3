// Runs one code block of a reading, which the page calls an example, after those above it.
import { listed, type Location, type Message, relocated, say } from "@gridbook/common";
import { type Engine, LIMITS, type Mark, Runner } from "@gridbook/sandbox";
import {
  type Block,
  excerptOf,
  joinBlocks,
  type JoinedBlocks,
  Program,
  RENAMING,
  usesPage,
  withScratch,
} from "@gridbook/source";
import type { Replay } from "../report/replay";
import type { Tried } from "../report/report";
import { exampleName } from "../report/summary";
import { Snippet } from "./snippet";

const FILE = "reading.js";
/** No reference says what a block needs, so it gets what a check's reserve allows slow code. */
const BUDGET = { steps: 20 * LIMITS.steps, totalSteps: LIMITS.totalSteps };

export interface ExampleOptions {
  seed: number;
  stalls?: Mark[];
}

/** In all that it gives, a location's `file` is an example's name, and its line counts from that example's top. */
export class Example {
  private readonly joined: ReturnType<typeof joinBlocks>;
  private readonly snippet?: Snippet;

  /** The last of `blocks` is the one to run. */
  constructor(
    engine: Engine,
    private readonly blocks: Block[],
    { seed, stalls }: ExampleOptions,
  ) {
    this.joined = joinBlocks(blocks);
    if (!("above" in this.joined)) return;
    const { above, code } = this.joined;
    const source = withScratch({ name: FILE, text: above }, code);
    const isJoined = typeof source === "string";
    const program = new Program({ [FILE]: isJoined ? source : above });
    const dom = program.files.some(usesPage) ? { readFile: (): undefined => undefined } : undefined;
    this.snippet = new Snippet({
      runner: new Runner(engine, program, { seed, modules: {}, dom }, LIMITS.steps, stalls),
      problem: isJoined ? program.problem : source,
      code,
      file: FILE,
      shown: `${above}\n${code}`,
      budget: BUDGET,
      title: `Example ${blocks.length}`,
    });
  }

  async run(): Promise<Tried> {
    const { joined, snippet } = this;
    if (!("above" in joined)) {
      const problem = relocated(joined, ({ line }) => this.locate(this.blocks.length - 1, line));
      return { events: [], values: [], problem };
    }
    const tried = this.asWritten(await (snippet as Snippet).run(), joined);
    return { ...tried, problem: tried.problem && this.completed(tried.problem, joined) };
  }

  async replay(): Promise<Replay | undefined> {
    const replay = await this.snippet?.replay();
    return replay && this.asWritten(replay, this.joined as JoinedBlocks);
  }

  /** Undoes what joining did to lines and names. */
  private asWritten<T>(data: T, { origins }: JoinedBlocks): T {
    const unnamed: T = JSON.parse(JSON.stringify(data).replace(RENAMING, ""));
    return relocated(unnamed, ({ line }) => {
      const origin = origins[line - 1];
      if (origin) return this.locate(origin.block, origin.line);
      // One empty line comes before the last block.
      return this.locate(this.blocks.length - 1, line - origins.length - 1);
    });
  }

  private locate(block: number, line: number): Location {
    const isEarlier = block < this.blocks.length - 1;
    return { file: exampleName(block), line, isNamed: isEarlier || undefined };
  }

  /** Adds the code as it was typed, and any reason why a name from above may be missing. */
  private completed(problem: Message, { broken, awaiting }: JoinedBlocks): Message {
    const { at } = problem;
    const block = this.blocks.find((_, index) => exampleName(index) === at?.file);
    const excerpt = at && block && excerptOf(block.text, at.line);
    const namesOf = (indexes: number[]): string => listed(indexes.map(exampleName));
    const ofBroken =
      broken.length > 0 &&
      ` There is a syntax error in ${namesOf(broken)}, so nothing there was declared.`;
    const ofAwaiting =
      awaiting.length > 0 &&
      ` What ${namesOf(awaiting)} got with await is not kept for later examples. To use it, copy that line here.`;
    return { ...problem, excerpt, words: say`${problem.words}${ofBroken}${ofAwaiting}` };
  }
}
