// The tracer is compiled only for a replay, so that a passing grade pays nothing for it.
import { Random, Scanner } from "@gridbook/kit";
import { Signal } from "../protocol";
import { halt, tell } from "./host";
import { chunk } from "./node/chunks";
import type { Tracer } from "./node/lazy/tracer";

export let activeTracer: Tracer | undefined;

export function getTracer(): Tracer {
  return (activeTracer ??= new (chunk("tracer").Tracer)({
    send: (json) => tell(Signal.trace, json),
    halt: () => halt(Signal.cut),
    nameOf: (value) =>
      value instanceof Scanner ? "a Scanner" : value instanceof Random ? "a Random" : undefined,
  }));
}
