// A test can learn nothing of student code but its answers. So other code that gives the same answers
// would be asked the same questions, and get the same verdict, and the test need not run to show it.
import type { Mark } from "./mark";
import type { PlainCall } from "./plain";

/** What a turn needs round it. */
interface Setting {
  input: string[];
  mark: Mark;
}

/** A request or the answer to a callback, and the reply or the callback that came of it. */
interface Turn {
  said: string | PlainCall;
  input: string[];
  statement?: number;
  heard?: string;
}

/** All that passed across the boundary in one run. */
export class Tape {
  readonly turns: Turn[] = [];
  /** The units that the test used in ways that the sandbox cannot see. */
  readonly noted = new Set<string>();
  /** Roughly, in bytes. */
  size = 0;

  say(said: Turn["said"], { input, mark }: Setting): void {
    this.turns.push({ said, input: [...input], statement: mark.statement });
    this.size += 300 + 8 * input.length + (typeof said === "string" ? said : said.json).length;
  }

  hear(heard: string): void {
    this.turns.at(-1)!.heard = heard;
    this.size += heard.length;
  }
}

/** Plays the tapes of one test together. They ask the same for as long as they have heard the same. */
export class Player {
  private at = 0;

  constructor(
    private tapes: Tape[],
    private readonly setting: Setting,
  ) {}

  /** What to say next, unless the tapes have ended or none fits. */
  next(): Turn["said"] | undefined {
    const turn: Turn | undefined = this.tapes[0]?.turns[this.at];
    if (!turn) return undefined;
    this.setting.input = [...turn.input];
    this.setting.mark.statement = turn.statement;
    return turn.said;
  }

  hear(heard: string): void {
    const at = this.at++;
    this.tapes = this.tapes.filter(({ turns }) => turns[at]?.heard === heard);
  }

  get match(): Tape | undefined {
    return this.tapes.find(({ turns }) => turns.length === this.at);
  }
}
