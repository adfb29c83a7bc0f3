// What a test file finds of Node, beside Jest: all on the sandbox's clock, and over the data files.
import type { TIMERS } from "@gridbook/sandbox";
import { nodeModules, VirtualPromise } from "@gridbook/sandbox";
import { ASKED, DRIVER, ROOT } from "@gridbook/source";
import { driver } from "./driver";
import { LOCALES } from "./globals";
import { readableBy } from "./readable";
import type { TestRun } from "./test-run";

/** Enough for a test's `fetch` to answer with. The engine's own reads its body with real promises. */
class Response {
  readonly status: number;
  readonly statusText: string;
  readonly ok: boolean;
  readonly headers: { get: (name: string) => string | null };
  readonly text: () => VirtualPromise;
  readonly json: () => VirtualPromise;

  constructor(body?: unknown, { status = 200, statusText = "", headers = {} } = {}) {
    this.status = status;
    this.statusText = statusText;
    this.ok = status >= 200 && status < 300;
    const named = new Map(
      Object.entries(headers).map(([name, value]) => [name.toLowerCase(), `${value}`]),
    );
    this.headers = { get: (name) => named.get(name.toLowerCase()) ?? null };
    this.text = (): VirtualPromise => VirtualPromise.resolve(String(body ?? ""));
    this.json = (): VirtualPromise => this.text().then(JSON.parse);
  }

  static json(value: unknown, options?: object): Response {
    return new Response(JSON.stringify(value), options);
  }
}

export const scopeOf = ({ session, log }: TestRun): Record<string, unknown> => ({
  Promise: VirtualPromise,
  Response,
  [DRIVER]: driver,
  [ASKED]: (mark: string, value: unknown) => log.noteExpected(mark, value),
  Intl: LOCALES.Intl,
  queueMicrotask: (task: () => void) => void VirtualPromise.resolve().then(() => task()),
  performance: { now: () => session.loop.calendar.read() },
});

export function nodeModuleFor(testRun: TestRun, name: string): object {
  const { loop } = testRun.session;
  const timer = (kind: (typeof TIMERS)[number]): ((...args: unknown[]) => unknown) =>
    loop.timerFunction(kind);
  return nodeModules({
    root: ROOT,
    Promise: VirtualPromise as never,
    later: timer("later"),
    setTimeout: timer("setTimeout"),
    takeLine: () => undefined,
    write: () => undefined,
    ...readableBy(testRun),
  })[name];
}
