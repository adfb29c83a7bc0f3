// The tracer is compiled only for a replay, so that a passing grade pays nothing for it.
import { Random, Scanner } from "@gridbook/kit";
import { Signal } from "../protocol";
import { halt, tell } from "./host";
import { chunk } from "./chunks";
import type { Tracer } from "./trace/tracer";
import type { Facade } from "./trace/watcher";

export let activeTracer: Tracer | undefined;

export function getTracer(): Tracer {
  return (activeTracer ??= new (chunk("tracer").Tracer)({
    send: (json) => tell(Signal.trace, json),
    halt: () => halt(Signal.cut),
    facade(value): ReturnType<Facade> {
      if (value instanceof Random) return { label: "Random", content: [] };
      if (!(value instanceof Scanner)) return undefined;
      const source = Reflect.get(value, "source") as { unread: string } | undefined;
      return { label: "Scanner", content: source ? ["unread", source.unread] : [] };
    },
  }));
}
