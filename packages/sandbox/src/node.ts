// The entry point for Node. A browser's worker makes its own `Engine`.
import { createContext, Script } from "node:vm";
import { WASM } from "../generated/wasm";
import { Engine } from "./host/engine";

/** The sandbox engine for Node, where `vm` can stop a test that is stuck outside the sandbox. */
export function createEngine(): Engine {
  const context = createContext();
  const script = new Script("work()");
  return new Engine({
    wasm: async () => Buffer.from(WASM, "base64"),
    dom: async () => (await import("../generated/dom")).DOM_SCRIPT,
    cpuMs(): number {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    },
    within(timeout: number, work: () => void): void {
      context.work = work;
      try {
        script.runInContext(context, { timeout, displayErrors: false });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      }
    },
  });
}
