// The student's top-level names, for tests that reach them with no export.
import { GLOBAL_SCOPE } from "@gridbook/sandbox";
import type { TestRun } from "../test-run";
import { GHOST } from "./ghost";

export class StudentVariables {
  /** `module` is the file whose top-level names these are, for a test that looks into one. */
  constructor(
    private readonly testRun: TestRun,
    private readonly module = GLOBAL_SCOPE,
  ) {}

  has(name: string): boolean {
    const { session, options } = this.testRun;
    session.noteAsked(name);
    if (options.usesGhosts) return true;
    session.modules.ensureLoaded();
    return session.sandbox.perform("hasVariable", [this.module, name]).value === true;
  }

  get(name: string): unknown {
    const { session, options, log } = this.testRun;
    if (options.usesGhosts) return GHOST;
    const value = session.sandbox.use("getVariable", [this.module, name]);
    log.noteImport(value, name, name, false);
    return value;
  }

  set(name: string, value: unknown): void {
    const { session, options } = this.testRun;
    if (options.usesGhosts) return;
    session.modules.ensureLoaded();
    session.sandbox.use("setVariable", [this.module, name, value]);
  }
}
