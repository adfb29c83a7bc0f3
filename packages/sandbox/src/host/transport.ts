// Carries one operation into QuickJS, and its reply out. Tracing, tapes and the heap shortcut each
// wrap a transport, so the sandbox knows of none of them.
import type { Fault } from "../faults";
import type { GuestError, Operation, GuestReply, Service } from "../protocol";
import type { Boundary } from "./boundary";
import type { Interpreter, RawReply } from "./interpreter";
import type { PlainItem, PlainCall } from "./plain";

/** An operation, encoded. Only the heap shortcut makes a `PlainCall`. */
export type Request = string | PlainCall;

/** What the guest said of one operation, not yet decoded. */
export interface TransportReply extends GuestReply {
  /** In place of a `message`, from the heap shortcut. */
  lists?: PlainItem[][];
  /** Set if the operation was interrupted. */
  fault?: Fault;
}

export type Result = [didThrow?: boolean, value?: unknown];

export interface Transport {
  encode(operation: Operation, values: unknown[]): Request;
  /** Gives nothing if the sandbox has had to be closed, or the call ended. */
  exchange(request: Request): TransportReply | undefined;
  /** The second half of an exchange: what the guest said, or what interrupted it. */
  readReply(said: RawReply): TransportReply | undefined;
  decode(answer: TransportReply): Result;
  /** Answers a call that student code makes meanwhile. Gives nothing if that code must end. */
  callBack(message: string): string | undefined;
}

/** Passes everything on. A wrapper overrides what it changes. */
export abstract class TransportWrapper implements Transport {
  constructor(protected readonly inner: Transport) {}

  encode(operation: Operation, values: unknown[]): Request {
    return this.inner.encode(operation, values);
  }

  exchange(request: Request): TransportReply | undefined {
    return this.inner.exchange(request);
  }

  readReply(said: RawReply): TransportReply | undefined {
    return this.inner.readReply(said);
  }

  decode(answer: TransportReply): Result {
    return this.inner.decode(answer);
  }

  callBack(message: string): string | undefined {
    return this.inner.callBack(message);
  }
}

/** What a transport needs to know of the sandbox that it serves. */
export interface TransportOwner {
  /** How many operations are under way. */
  readonly depth: number;
  readonly isRunning: boolean;
  /** Whether a reply can be read. If it cannot, the sandbox has been closed. */
  accepts(said: RawReply): boolean;
  /** Whether there is budget left to answer a call. If there is not, the call has been halted. */
  mayCallBack(): boolean;
  /** Brings out what it can of an operation that was interrupted. */
  recover(readError: () => GuestError): TransportReply | undefined;
  serve(service: Service, args: unknown[]): unknown;
}

/** The transport that can carry any value: as JSON, through the boundary. */
export class MessageTransport implements Transport {
  constructor(
    private readonly interpreter: Interpreter,
    private readonly boundary: Boundary,
    private readonly sandbox: TransportOwner,
  ) {}

  encode(operation: Operation, values: unknown[]): Request {
    return this.boundary.pack([operation, ...values]);
  }

  exchange(request: Request): TransportReply | undefined {
    const method = this.sandbox.depth > 1 ? "callAgain" : "call";
    return this.readReply(this.interpreter.invoke(method, request as string));
  }

  readReply(said: RawReply): TransportReply | undefined {
    if (!this.sandbox.accepts(said)) return undefined;
    return typeof said === "string" ? JSON.parse(said) : this.sandbox.recover(said);
  }

  decode({ message, held }: TransportReply): Result {
    const result = message ? this.boundary.unpack(message) : [];
    if (held) this.boundary.keepOnly(held);
    return result as Result;
  }

  callBack(message: string): string | undefined {
    const [operation, target, self, ...args] = this.boundary.unpack(JSON.parse(message));
    if (!this.sandbox.mayCallBack()) return undefined;
    let result: Result;
    try {
      result = [false, this.run(operation, target, self, args)];
    } catch (error) {
      result = [true, error];
    }
    return this.sandbox.isRunning ? this.boundary.pack(result) : undefined;
  }

  /** Runs a service of the host's, or one of the test's own functions. */
  private run(operation: unknown, target: unknown, self: unknown, args: unknown[]): unknown {
    if (operation === "serve") return this.sandbox.serve(target as Service, args);
    const callback = target as () => unknown;
    if (operation === "construct") return Reflect.construct(callback, args);
    return Reflect.apply(callback, self, args);
  }
}
