// The tracer is compiled only for a replay, so that a passing grade pays nothing for it.
import { Random, Scanner } from "@gridbook/kit";
import type { PageSnapshot } from "../page";
import { Signal } from "../protocol";
import { dom } from "./dom";
import { halt, tell } from "./host";
import { chunk } from "./chunks";
import type { Tracer } from "./trace/tracer";
import type { Facade } from "./trace/watcher";

export let activeTracer: Tracer | undefined;

let pageVersion = "";

function changedPage(): PageSnapshot | undefined {
  const version = dom?.version() ?? "";
  if (version === pageVersion) return undefined;
  pageVersion = version;
  return dom?.snapshot();
}

export function getTracer(): Tracer {
  dom?.onAction((text, key) => activeTracer?.action(text, key));
  return (activeTracer ??= new (chunk("tracer").Tracer)({
    changedPage,
    send: (json) => tell(Signal.trace, json),
    halt: () => halt(Signal.cut),
    facade(value): ReturnType<Facade> {
      if (dom?.owns(value)) return { label: dom.labelOf(value) ?? value.constructor.name };
      if (value instanceof Random) return { label: "Random", content: [] };
      if (!(value instanceof Scanner)) return undefined;
      const source = Reflect.get(value, "source") as { unread: string } | undefined;
      return { label: "Scanner", content: source ? ["unread", source.unread] : [] };
    },
  }));
}
