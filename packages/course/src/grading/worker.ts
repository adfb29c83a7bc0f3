// A process of the pool. It grades each task that pool.ts sends it.
import type { Report } from "@gridbook/feedback/report";
import { setFlagsFromString } from "node:v8";
import { worker } from "workerpool";
import { type AssignmentFolder, readAssignmentFolder } from "../assignment/folder";
import { gradeDirectly, type Task } from "./direct";

// V8 lets garbage grow to several times the live heap before it collects, which nearly doubles a job's memory.
setFlagsFromString("--heap-growing-percent=20");

const folders = new Map<string, AssignmentFolder>();

/** A folder cannot be sent between processes, so a worker gets its path and reads it once. */
function grade(folderPath: string, task: Omit<Task, "folder">): Promise<Report> {
  const folder = folders.get(folderPath) ?? readAssignmentFolder(folderPath);
  folders.set(folderPath, folder);
  return gradeDirectly({ ...task, folder });
}

worker({ grade });
// A parent that was killed cannot say that the work is over.
process.on("disconnect", () => process.exit());
