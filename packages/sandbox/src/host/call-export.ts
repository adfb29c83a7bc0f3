// Calls one export outside any test, as a demo, a terminal or a hint's question does.
import { Stopped, unsettled } from "../faults";
import { LIMITS } from "../limits";
import { copyData } from "./copy-data";
import { isVirtual, VirtualPromise } from "./promise";
import type { Outcome } from "./sandbox";
import type { Session } from "./session";

export interface CallResult extends Omit<Outcome, "value"> {
  returned: unknown;
  /** The arguments after the call. */
  args: unknown[];
}

type Invoke = (target: unknown, args: unknown[]) => unknown;

/** Calls an export on copies of the arguments, and waits for all that it starts. A fault is not thrown. */
export function callExport(
  session: Session,
  name: string,
  given: unknown[],
  use?: Invoke,
): CallResult {
  const { sandbox } = session;
  const args = given.map((arg) => copyData(arg));
  const result: CallResult = { returned: undefined, args, events: [], watched: [] };
  const collect = ({ events, watched, fault }: Outcome): void => {
    result.events = result.events.concat(events);
    result.watched = result.watched.concat(watched);
    result.fault ??= fault;
  };
  const { observer } = sandbox;
  try {
    const target = session.modules.import(name);
    sandbox.observer = (): typeof collect => collect;
    const value = use ? use(target, args) : sandbox.use("apply", [target, undefined, ...args]);
    result.returned = finish(session, value, result);
  } catch (error) {
    if (error instanceof Stopped) result.fault ??= error.fault;
    else if (!result.fault) throw error;
  } finally {
    sandbox.observer = observer;
  }
  return result;
}

/** Runs the event loop to its end. Gives the value, or what it settles to if it is a promise. */
function finish(session: Session, value: unknown, result: CallResult): unknown {
  if (!isVirtual(value)) {
    session.loop.finish(value);
    return value;
  }
  VirtualPromise.watch(value, () => (result.fault ??= session.faultOf(value)), true);
  const wait = session.loop.finish(value);
  if (wait !== "done") result.fault ??= unsettled(wait === "late" ? LIMITS.programMs : undefined);
  return result.fault ? undefined : VirtualPromise.endingOf(value)?.value;
}
