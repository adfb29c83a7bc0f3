// A student's page, running in the sandbox for a person to use. Each answer has the page as it then stands.
import { clipped, type Message, printable, say } from "@gridbook/common";
import { contextFor, type Job, styleSheetsOf } from "@gridbook/grader/front-end";
import {
  describeFault,
  type Engine,
  type Fault,
  isThrow,
  LIMITS,
  NO_RESERVE,
  type PageEvent,
  type PageInput,
  type Pages,
  type Session,
} from "@gridbook/sandbox";
import { isHtmlFile } from "@gridbook/source";
import { findingsIn } from "./findings";
import { htmlOf, type SafePage, safePageOf, type StyleSheets } from "./safe-page";

export type PreviewMessage = Message<"print" | "error" | "notice" | "page">;

export interface PreviewState {
  /** Absent if the page could not be read, as after an endless loop. */
  page?: SafePage;
  /** The `id` of the element that has the focus. */
  focus?: number;
  /** Those that are new since the last answer. */
  messages: PreviewMessage[];
  /** How long it is until a timer is due, if one is set. */
  nextTimerMs?: number;
  /** Set if code has run away, after which the page does no more. */
  isStopped?: boolean;
}

/** With no reserve, an endless loop is stopped within about a second. */
const BUDGET = { steps: 3 * LIMITS.steps, ...NO_RESERVE };
const MAX_MESSAGES = 50;

/** The pages that an assignment has to show: the student's own, or else those that are given. */
export function pagesIn({ hasDom, files, data = {} }: Job["assignment"]): string[] {
  const given = Object.keys(data).map((path) => path.slice(2));
  const own = files.filter(isHtmlFile);
  if (!hasDom || own.length > 0) return own;
  return given.filter((file) => isHtmlFile(file) && !file.startsWith("staff/"));
}

export class Preview {
  private readonly pages: Pages;
  private faults: Fault[] = [];
  private isStopped = false;

  private constructor(
    private readonly session: Session,
    private readonly sheets: StyleSheets,
  ) {
    this.pages = session.pages as Pages;
    session.sandbox.observer = () => (outcome) => {
      if (outcome.fault) this.faults.push(outcome.fault);
    };
  }

  /** It lasts until the engine is next used. With `now`, the page's clock starts at that time. */
  static async start(engine: Engine, job: Job, now?: number): Promise<Preview> {
    const { runner } = contextFor(engine, job);
    const session = await runner.open(BUDGET);
    const { calendar } = session.loop;
    session.loader.isOnDemand = true;
    session.modules.ensureLoaded();
    calendar.jumps = false;
    if (now) calendar.pass(now - calendar.read());
    return new Preview(session, styleSheetsOf(job.assignment, job.submission));
  }

  open(file: string): PreviewState {
    return this.after(() => this.pages.request("openPreview", file));
  }

  act(input: PageInput): PreviewState {
    return this.after(() => this.pages.request("act", JSON.stringify(input)));
  }

  /** Lets some time pass, and runs the timers that come due in it. */
  wait(ms: number): PreviewState {
    const { loop } = this.session;
    return this.after(() => {
      const end = loop.real.now + ms;
      loop.wait(() => false, ms);
      loop.real.moveTo(end);
    });
  }

  private after(work: () => void): PreviewState {
    if (this.isStopped) return { messages: [], isStopped: true };
    const { session, pages } = this;
    session.takeUsage();
    try {
      work();
      session.loop.wait(() => true, 0);
    } catch (error) {
      // The observer has been told of any fault of student code's, but for a limit of the whole loop.
      const fault = (error as { fault?: Fault } | undefined)?.fault;
      if (fault && this.faults.length === 0) this.faults.push(fault);
      if (this.faults.length === 0) throw error;
    }
    const { faults } = this;
    const { events } = pages;
    this.faults = [];
    pages.events = [];
    this.isStopped = !faults.every(isThrow);

    const snapshot = pages.snapshot();
    const error = events.find((event) => event.type === "error")?.fault ?? faults[0];
    const { program } = session;
    const messages = [
      ...events.flatMap((event) => this.messageOf(event) ?? []).slice(0, MAX_MESSAGES),
      ...faults.map((fault) => this.errorOf(fault)),
      ...findingsIn({ events, root: snapshot?.root, error, program }),
    ];
    const { real } = session.loop;
    return {
      page: snapshot && safePageOf(snapshot.root, this.sheets),
      focus: snapshot?.focus,
      messages: program.naming(messages),
      nextTimerMs: real.all.length > 0 && !this.isStopped ? real.all[0].due - real.now : undefined,
      isStopped: this.isStopped,
    };
  }

  private messageOf(event: PageEvent): PreviewMessage | undefined {
    const { at } = event;
    if (event.type === "error") return this.errorOf(event.fault);
    if (event.type === "print" || event.type === "notice")
      return { kind: event.type, at, words: clipped([printable(String(event.text))]) };
    if (event.type !== "unsupported") return undefined;
    const lack =
      event.name === "getContext" ? "cannot draw on a canvas" : `gives 0 for ${event.name}`;
    return {
      kind: "notice",
      at,
      words: say`This preview ${lack}. Open the page in a browser for that.`,
    };
  }

  private errorOf(fault: Fault): PreviewMessage {
    const [first, ...rest] = describeFault(fault, this.session.program);
    const words = clipped([String(first).replace(/^It/, "Your code"), ...rest]);
    return { kind: "error", at: fault.kind === "loop" ? undefined : fault.at, words };
  }
}

/** How long a page is given to settle before its picture is taken. */
const SETTLING_MS = 1000;

/** Each page once its scripts have run, as a document that runs nothing. */
export async function picturesOfPages(
  engine: Engine,
  job: Job,
): Promise<{ file: string; html: string }[]> {
  const pictures = [];
  for (const file of pagesIn(job.assignment)) {
    const preview = await Preview.start(engine, job);
    const { page: opened } = preview.open(file);
    const { page = opened } = preview.wait(SETTLING_MS);
    if (page) pictures.push({ file, html: htmlOf(page) });
  }
  return pictures;
}
