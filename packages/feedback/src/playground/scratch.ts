// A scratch cell: a few lines of the student's own, run beside their file.
import { checksOf, contextFor, type Job } from "@gridbook/grader/front-end";
import { type Engine, LIMITS } from "@gridbook/sandbox";
import { withScratch } from "@gridbook/source";
import { Snippet } from "./snippet";

export class Scratch extends Snippet {
  /** The lines of `code` are numbered on from those of `file`, after one empty line. */
  constructor(engine: Engine, job: Job, code: string, file = job.assignment.files[0]) {
    const text = job.submission[file];
    const joined = withScratch({ name: file, text }, code);
    const isJoined = typeof joined === "string";
    const submission = { ...job.submission, [file]: isJoined ? joined : text };
    // Here every print is wanted, not only those of functions whose job is printing.
    const exports = job.assignment.exports.map((each) => ({ ...each, prints: true }));
    const assignment = { ...job.assignment, exports };
    const { runner } = contextFor(engine, { ...job, assignment, submission });

    const problem = isJoined ? runner.program.problem : runner.program.naming(joined);
    const checks = checksOf(job.assignment);
    const budget = {
      steps: Math.max(LIMITS.steps, ...checks.map(({ steps }) => steps)),
      totalSteps: Math.max(LIMITS.steps, ...checks.map(({ totalSteps }) => totalSteps)),
    };
    super({ runner, problem, code, file, shown: `${text}\n${code}`, budget, title: "Try it" });
  }
}
