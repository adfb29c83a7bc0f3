// A process of the pool. It grades each task that pool.ts sends it.
import type { Report } from "@gridbook/feedback/report";
import { worker } from "workerpool";
import { type AssignmentFolder, readAssignmentFolder } from "../assignment/folder";
import { gradeDirectly, type Task } from "./direct";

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
