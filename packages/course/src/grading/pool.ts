import type { Report } from "@gridbook/feedback/report";
import { Presets, SingleBar } from "cli-progress";
import { availableParallelism } from "node:os";
import path from "node:path";
import { pool } from "workerpool";
import { PACKAGE_ROOT } from "../disk/package-root";
import type { Task } from "./direct";

export type Grade = (task: Task) => Promise<Report>;

export const WORKER = path.join(PACKAGE_ROOT, "dist", "worker.js");

/** Each worker takes about 200 MB, so more than this must be asked for. */
const DEFAULT_JOBS = Math.min(availableParallelism(), 4);
/** Far beyond what the sandbox's own limits allow. It guards against a fault in a check. */
const TIMEOUT_MS = 300_000;

/** Does `work` for each item, a few at a time, with a progress bar and a pool to grade on. */
export async function forEachInPool<T>(
  label: string,
  items: T[],
  work: (item: T, grade: Grade) => Promise<void>,
  jobs = DEFAULT_JOBS,
): Promise<void> {
  // Processes, not threads: the sandbox's clock reads its process's CPU time.
  const workers = pool(WORKER, {
    workerType: "process",
    maxWorkers: jobs,
  });
  const grade: Grade = async ({ folder, ...task }) =>
    workers.exec("grade", [folder.path, task]).timeout(TIMEOUT_MS);
  const bar = new SingleBar(
    {
      format: `${label} {bar} {value}/{total}, {eta_formatted} left`,
      barsize: 25,
      clearOnComplete: true,
      etaBuffer: 100,
      linewrap: null,
    },
    Presets.shades_classic,
  );
  const queue = items.values();
  bar.start(items.length, 0);
  try {
    // One lane more than there are workers, so that none of them waits for a file to be read.
    await Promise.all(
      Array.from({ length: jobs + 1 }, async () => {
        for (const item of queue) {
          await work(item, grade);
          bar.increment();
        }
      }),
    );
  } finally {
    bar.stop();
    await workers.terminate(true);
  }
}
