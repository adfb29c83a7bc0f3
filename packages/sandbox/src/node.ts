import variant from "@jitl/quickjs-singlefile-cjs-release-sync";
import { createContext, Script } from "node:vm";
import { Engine } from "./host/engine";

/** The sandbox engine for Node, where `vm` can stop code that is stuck inside a built-in. */
export function createEngine(): Engine {
  const context = createContext();
  const script = new Script("work()");
  return new Engine({
    variant,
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
