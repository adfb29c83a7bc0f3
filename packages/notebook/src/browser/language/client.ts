// Starts the language service's worker, which is large, when an editor first needs it.
import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import type { NotebookData } from "../cells";
import type { Service } from "./service";

type WorkerApi = Service & { start: (checksUrl: string) => void };

export class LanguageClient {
  /** Set once it is ready. It is in an object because the proxy would take any look at it for a call. */
  readonly ready = signal<{ service: Remote<Service> } | undefined>(undefined);
  private starting?: Promise<void>;

  constructor(private readonly data: NotebookData) {}

  /** It never rejects. If the service does not start, the next call tries again. */
  start(): Promise<void> {
    this.starting ??= this.startWorker().catch(() => (this.starting = undefined));
    return this.starting;
  }

  private async startWorker(): Promise<void> {
    const worker = new Worker(this.data.languageUrl);
    const service = wrap<WorkerApi>(worker);
    await new Promise((resolve, reject) => {
      function fail(): void {
        worker.terminate();
        reject(new Error("The language service did not start."));
      }
      worker.onerror = (event): void => {
        event.preventDefault();
        fail();
      };
      service.start(this.data.checksUrl).then(resolve, fail);
    });
    this.ready.value = { service };
  }
}
