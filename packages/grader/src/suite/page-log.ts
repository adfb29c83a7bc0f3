// What a test has done with a web page, and what has happened in it. Feedback on a page is made from this.
import {
  isWindow,
  OF_PAGE,
  type Outcome,
  type PageEvent,
  type Pages,
  type PageSnapshot,
  remoteName,
} from "@gridbook/sandbox";
import { type Program, usesPage } from "@gridbook/source";
import type { Sources } from "../assignment/assignment";
import { styleSheetsOf } from "../assignment/offered";
import { isMock, SPY_NAMES } from "./mock-names";

/** A read of one of the DOM's properties, or a call of one of its methods. */
export interface PageAccess {
  owner: unknown;
  key: string;
  /** Set for a call. */
  args?: unknown[];
  value: unknown;
}

/** Only the latest can be what an expectation is about. */
const MAX_RECENT = 12;

const isObject = (value: unknown): value is object => Object(value) === value;

export class PageLog {
  /** The running test's latest accesses, the last last. */
  recent: PageAccess[] = [];
  /** Whether a test has used the page itself, and not only the variables of its scripts. */
  private isUsed = false;
  private readonly origins = new WeakMap<object, PageAccess>();
  private readonly methods = new WeakMap<object, string>();
  /** The events that came outside every test, and so bear on all that follow. */
  private eventsBeforeTest?: PageEvent[];

  constructor(
    private readonly pages: Pages,
    private readonly program: Program,
    private readonly sources: Sources,
  ) {}

  get sheets(): Record<string, string> {
    return styleSheetsOf(this.sources, this.program.submission);
  }

  /** Since the latest page was opened, without those of earlier tests. */
  get events(): PageEvent[] {
    const { events } = this.pages;
    return events.slice(events.findLastIndex(({ type }) => type === "opened") + 1);
  }

  /** Whether a page is worth showing with a failure. */
  get isInUse(): boolean {
    return this.isUsed || this.program.files.some(usesPage);
  }

  beginTest(): void {
    this.recent = [];
    this.eventsBeforeTest = [...this.pages.events];
  }

  endTest(): void {
    this.pages.events = this.eventsBeforeTest ?? [];
  }

  /** How the test came by one of the DOM's objects. */
  originOf(value: unknown): PageAccess | undefined {
    return isObject(value) ? this.origins.get(value) : undefined;
  }

  /** The start tag of an element. Anything else has none. */
  labelOf(value: unknown): string | undefined {
    return OF_PAGE.has(value as object) ? this.pages.labelOf(value) : undefined;
  }

  snapshot(target?: unknown): PageSnapshot | undefined {
    return this.pages.snapshot(target);
  }

  /** A window also has the globals of the student's scripts. To read one of those is to use their code. */
  isOnPage(operation: string, target: unknown, key: unknown): boolean {
    if (operation === "page") return true;
    if (!isWindow(target)) return OF_PAGE.has(target as object);
    if (operation === "set") return true;
    return !this.program.files.some(({ bindings }) => bindings.has(key as string));
  }

  /** What comes from the DOM is the DOM's: its methods, its iterators and its style sheets too. */
  adopt(value: unknown): void {
    if (isObject(value) && remoteName(value) !== undefined) OF_PAGE.add(value);
  }

  note(operation: string, [target, first, ...rest]: unknown[], { value }: Outcome): void {
    const isCall = operation === "apply";
    const key = isCall ? this.methods.get(target as object) : first;
    if (operation === "set" && isMock(rest[0])) SPY_NAMES.set(rest[0], String(key));
    // What `eval` gives is whatever the student's script has made.
    if (key !== "eval" || !isCall) this.adopt(value);
    if (typeof key !== "string" || (operation !== "get" && !isCall)) return;
    if (typeof value === "function") return void this.methods.set(value, key);

    const access = { owner: isCall ? first : target, key, args: isCall ? rest : undefined, value };
    if (isObject(value)) this.origins.set(value, access);
    this.isUsed ||= isCall ? key !== "eval" : key !== "window" && !isWindow(target);
    this.recent = [...this.recent.slice(1 - MAX_RECENT), access];
  }
}
