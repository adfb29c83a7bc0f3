// All that student code can ask of the host: input, data files, the time and timers.
import type { PageService, Service } from "../protocol";
import type { Loop } from "./loop";

export class Services {
  /** The lines that are still to be typed. */
  input: string[] = [];
  /** The text of each file that student code may read. */
  data: Record<string, string> = {};
  /** Set while all the files load at once: students leave top-level calls in to try their code. */
  ignoresTimers = false;
  /** Where the assignment has a DOM. */
  pages?: { serve: (service: PageService, args: unknown[]) => unknown };

  constructor(readonly loop: Loop) {}

  serve(service: Service, args: unknown[]): unknown {
    const [first, second] = args;
    switch (service) {
      case "listFiles":
        return Object.keys(this.data);
      case "readFile":
        return Object.hasOwn(this.data, String(first)) ? this.data[String(first)] : undefined;
      case "readPageFile":
      case "notePage":
      case "planScript":
        return this.pages?.serve(service, args);
      case "keepAlive":
        return this.loop.real.keepAlive(Number(first), Boolean(second));
      default:
        return this.ignoresTimers ? 0 : this.loop.timerFunction(service)(...args);
    }
  }
}
