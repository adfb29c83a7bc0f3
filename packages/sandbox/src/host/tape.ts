// A test can learn nothing of student code but its answers. So other code that gives the same answers
// would be asked the same questions, and get the same verdict, and the test need not run to show it.
// A tape records the questions and answers of a run, and can be played to other code.
import { continuesEarlierCall, type Operation } from "../protocol";
import type { Sandbox } from "./sandbox";
import { type TransportReply, type Request, TransportWrapper } from "./transport";

/** What the host sent, in which setting, and what student code sent next: a reply or a callback. */
interface TapeEntry {
  sent: Request;
  input: string[];
  statement?: number;
  received?: string;
}

export interface Tape {
  turns: TapeEntry[];
  /** The units that the test used with no call, such as a constant that it imported. */
  noted: Set<string>;
  /** Roughly, in bytes. */
  size: number;
}

const BYTES = { perTurn: 300, perLineOfInput: 8 };

/** All that a test can learn from an answer. Where in the student's file a fault was is not among that. */
const gistOf = ({ error, fault, ...rest }: TransportReply): string =>
  JSON.stringify([rest, error?.name, error?.message, error?.classes, fault?.kind, fault?.text]);

export class TapeRecorder extends TransportWrapper {
  private recording?: Tape = { turns: [], noted: new Set(), size: 0 };

  constructor(private readonly sandbox: Sandbox) {
    super(sandbox.transport);
  }

  /** There is none if the run used the clock, or did something else that cannot be played again. */
  get tape(): Tape | undefined {
    const { loop, isClosed } = this.sandbox;
    return loop.wasUsed || loop.calendar.wasRead || isClosed ? undefined : this.recording;
  }

  discard(): void {
    this.recording = undefined;
  }

  override encode(operation: Operation, values: unknown[]): Request {
    // Playing a tape runs no test and no event loop, so it cannot repeat a nested call or a timer.
    if (this.sandbox.depth > 0 || continuesEarlierCall(operation)) this.discard();
    return this.inner.encode(operation, values);
  }

  override exchange(request: Request): TransportReply | undefined {
    this.noteSent(request);
    const answer = this.inner.exchange(request);
    if (answer && this.recording) this.noteReceived(gistOf(answer));
    return answer;
  }

  override callBack(message: string): string | undefined {
    this.noteReceived(message);
    const reply = this.inner.callBack(message);
    if (reply) this.noteSent(reply);
    return reply;
  }

  private noteSent(sent: Request): void {
    if (!this.recording) return;
    const input = [...this.sandbox.services.input];
    const { statement } = this.sandbox.progress.mark;
    const text = typeof sent === "string" ? sent : sent.json;
    this.recording.turns.push({ sent, input, statement });
    this.recording.size += BYTES.perTurn + BYTES.perLineOfInput * input.length + text.length;
  }

  private noteReceived(received: string): void {
    const turn = this.recording?.turns.at(-1);
    if (!this.recording || !turn) return;
    turn.received = received;
    this.recording.size += received.length;
  }
}

/** Plays the tapes of one test together. They ask the same for as long as they have heard the same. */
export class TapePlayer extends TransportWrapper {
  private position = 0;

  constructor(
    private readonly sandbox: Sandbox,
    /** Those that still fit. */
    private tapes: Tape[],
  ) {
    super(sandbox.transport);
  }

  /** Gives the tape whose every answer student code repeats. */
  play(): Tape | undefined {
    const { sandbox } = this;
    for (let request = this.next(); request; request = this.next()) {
      const answer = sandbox.performEncoded(request);
      const usesClock = sandbox.loop.calendar.wasRead || sandbox.loop.isBusy;
      if (!answer || sandbox.isClosed || usesClock) return undefined;
      this.keepThoseThatHeard(gistOf(answer));
    }
    return this.tapes.find(({ turns }) => turns.length === this.position);
  }

  override callBack(message: string): string | undefined {
    this.keepThoseThatHeard(message);
    return this.next() as string | undefined;
  }

  /** What to send next, unless the tapes have ended or none fits. */
  private next(): Request | undefined {
    const turn: TapeEntry | undefined = this.tapes[0]?.turns[this.position];
    if (!turn) return undefined;
    this.sandbox.services.input = [...turn.input];
    this.sandbox.progress.mark.statement = turn.statement;
    return turn.sent;
  }

  private keepThoseThatHeard(received: string): void {
    this.tapes = this.tapes.filter(({ turns }) => turns[this.position]?.received === received);
    this.position++;
  }
}
