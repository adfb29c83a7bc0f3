// A quicker way for a call whose arguments are primitives and ordinary arrays, as a grid game's are.
// QuickJS parses them in one go, and what became of them is read straight from its memory.
import type { Operation, GuestReply } from "../protocol";
import type { Sandbox } from "./sandbox";
import { type TransportReply, type Request, type Result, TransportWrapper } from "./transport";

export class HeapShortcut extends TransportWrapper {
  constructor(private readonly sandbox: Sandbox) {
    super(sandbox.transport);
  }

  override encode(operation: Operation, values: unknown[]): Request {
    const isOutermostCall = operation === "apply" && this.sandbox.depth === 0;
    const plain = isOutermostCall ? this.sandbox.boundary.packPlainly(values) : undefined;
    return plain ?? this.inner.encode(operation, values);
  }

  override exchange(request: Request): TransportReply | undefined {
    if (typeof request === "string") return this.inner.exchange(request);
    const { sandbox } = this;
    const callBacksBefore = sandbox.callBacks;
    const [said, lists] = sandbox.interpreter.invokePlainly(request);
    if (typeof said !== "string") return this.inner.readReply(said);
    if (!sandbox.accepts(said)) return undefined;

    // The guest gives what was printed as fields of JSON, each after a comma.
    const printed: GuestReply = said ? JSON.parse(`{${said.slice(1)}}`) : {};
    // A callback has sent the arrays as an ordinary message, so they must come back as one too.
    if (lists && sandbox.callBacks === callBacksBefore) return { ...printed, lists };
    const rest = this.inner.readReply(sandbox.interpreter.invoke("conclude", ""));
    return rest && { ...printed, ...rest };
  }

  override decode(answer: TransportReply): Result {
    if (!answer.lists) return this.inner.decode(answer);
    return [false, this.sandbox.boundary.unpackPlainly(answer.lists)];
  }
}
