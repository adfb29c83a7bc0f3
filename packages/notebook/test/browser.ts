// As much of a browser as the notebook's store, history and actions need to run under Jest.
import { notebookOf } from "../src/browser/notebook";
import { dismissNotices } from "../src/browser/notice";
import { openNotebook } from "../src/browser/stored-notebook";

/** Stands in for the worker. Everything passes, with a score that varies with the code. */
const grader = {
  stopGrading() {},
  async ask({ source }, question) {
    if (question === "load") return { faults: [] };
    const functions = [{ status: "passed", score: source.length % 5, maxScore: 5, checks: [] }];
    return { functions, waiting: 0, notes: [] };
  },
};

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
const data = { slug: "lesson", href: "/course/lesson/", checksUrl: "", cells };

/** Opens the lesson afresh, with nothing but the storage left from the visit before. */
export function visit(localStorage) {
  dismissNotices();
  return notebookOf(openNotebook(data, { localStorage, navigator: {} }, grader));
}
