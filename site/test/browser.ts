// As much of a browser as the notebook's own store, history and actions need to run under Jest.
import * as common from "@gridbook/common";
import * as report from "@gridbook/grader/report";
import * as source from "@gridbook/source";
import * as signals from "@preact/signals";

// These hold no state of a page, and would be slow to load again for each visit.
for (const [name, module] of Object.entries({
  "@gridbook/common": common,
  "@gridbook/grader/report": report,
  "@gridbook/source": source,
  "@preact/signals": signals,
}))
  jest.doMock(name, () => module);

jest.doMock("../src/notebook/client", () => ({
  async ask({ source }, question) {
    if (question === "load") return { faults: [] };
    const functions = [{ status: "passed", score: source.length % 5, maxScore: 5, checks: [] }];
    return { functions, waiting: 0, notes: [] };
  },
}));

/** A localStorage that counts characters against a quota, as Chromium's does. */
export class Storage {
  #quota = Infinity;

  get #used() {
    return Object.entries(this).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  get isLimited() {
    return this.#quota < Infinity;
  }

  leaveRoomFor(characters) {
    this.#quota = this.#used + characters;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    const growth = text.length - (key in this ? this[key].length : -key.length);
    if (this.#used + growth > this.#quota) throw new DOMException("Full", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export const NAMES = [..."abcdefghijkl"].map((letter) => `${letter}Task`);
export const functionOf = (name, body) => `export function ${name}() {\n  ${body}\n}`;
export const starterOf = (name) => functionOf(name, 'throw new Error("Not written yet");');

const cells = [
  { name: "your helpers", starter: "", comment: "", points: 0 },
  ...NAMES.map((name) => ({ name, starter: starterOf(name), comment: "", points: 5, example: "" })),
].map((cell) => ({ ...cell, file: "lesson.ts" }));
const notebook = JSON.stringify({ slug: "lesson", href: "/course/lesson/", checksUrl: "", cells });

/** Loads the lesson afresh, with nothing but the storage left from the visit before. */
export function visit(localStorage) {
  const listeners = {};
  Object.assign(globalThis, {
    localStorage,
    navigator: {},
    document: { getElementById: () => ({ dataset: { notebook } }) },
    addEventListener: (name, listener) => (listeners[name] = listener),
  });
  jest.resetModules();
  const modules = [
    "store",
    "notice",
    "runner",
    "work/storage",
    "work/actions",
    "work/open",
    "work/migrate",
    "history/versions",
  ];
  const page = Object.assign(
    {},
    ...modules.map((name) => jest.requireActual(`../src/notebook/${name}`)),
  );
  page.migrate();
  return { ...page, leave: listeners["pagehide"] };
}
