// Adds the page to each picture of a replay, with what that step changed lit.
import { clip, printable } from "@gridbook/common";
import type { Trace } from "@gridbook/sandbox";
import type { StepPage } from "../report/replay";
import { htmlOf, safePageOf, type StyleSheets } from "./safe-page";
import { changesBetween, shortTagOf } from "./tree";

const MAX_NAMED = 4;
const MAX_NAME_LENGTH = 60;

const shown = (text: string): string => printable(clip(String(text), MAX_NAME_LENGTH));

export class PagePainter {
  /** Most steps leave the page as it was, and share one text of it. */
  private readonly drawn = new Map<string, string>();

  constructor(
    private readonly trace: Trace,
    private readonly sheets: StyleSheets,
  ) {}

  /** The page at `time`, with what has changed since `start`, and what the test has last done. */
  draw(start: number, time: number): StepPage | undefined {
    const { pages, actions } = this.trace;
    const now = pages.findLast((page) => page.time <= time);
    if (!now) return undefined;
    const before = pages.findLast((page) => page.time <= start);
    const changes = before === now ? [] : changesBetween(before?.snapshot.root, now.snapshot.root);
    const lit = changes.map(({ id }) => id);

    const key = `${now.time} ${lit}`;
    const html = this.drawn.get(key) ?? htmlOf(safePageOf(now.snapshot.root, this.sheets), lit);
    this.drawn.set(key, html);
    const changed = changes.slice(0, MAX_NAMED).map(shortTagOf).map(shown);
    if (changes.length > MAX_NAMED) changed.push(`${changes.length - MAX_NAMED} more`);
    const action = actions.findLast((each) => each.time <= time);
    return { html, changed, after: action && shown(action.text) };
  }
}
