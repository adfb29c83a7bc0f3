// The host's side of the DOM: it serves a page its files and its scripts, and keeps what happens in it.
import { ensured } from "@gridbook/common";
import { isCodeFile, moduleOf, Program } from "@gridbook/source";
import type { RawPageEvent, ScriptKind } from "../dom/host";
import type { Dom } from "../guest/dom";
import { link } from "../link/link";
import type { PageEvent, PageSnapshot } from "../page";
import { INLINE, type PageService, type ScriptPlan, STUDENT } from "../protocol";
import { faultOfError, locationIn } from "./read-fault";
import type { Sandbox } from "./sandbox";
import { splitOffFiles } from "./split-text";

/** An endless loop could note without end. An error and a new page are always kept. */
const MAX_EVENTS = 500;
const MAX_CACHED_SCRIPTS = 100;

/** By its file's name and its text. Every student of a class may get the same library. */
const linkedScripts = new Map<string, string>();

export class Pages {
  /** All that has happened, in order. Whoever reads this may take from it. */
  events: PageEvent[] = [];
  /** Told of each of the student's files that a page uses. */
  onFileUsed?: (file: string) => void;
  onEvent?: (event: PageEvent) => void;

  /** `given` reads a file of the assignment's, by a path that starts with "./". */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly program: Program,
    private readonly given: (path: string) => string | undefined,
  ) {}

  /** An operation that a test has started. It throws what that throws. */
  request(name: keyof Dom["REQUESTS"], ...args: unknown[]): unknown {
    return this.sandbox.use("page", [name, ...args]);
  }

  /** The page that `target` is in, or else the latest. Undefined if that cannot be had. */
  snapshot(target?: unknown): PageSnapshot | undefined {
    const { value, fault } = this.sandbox.perform("page", ["snapshot", target]);
    return !fault && typeof value === "string" ? JSON.parse(value) : undefined;
  }

  /** The names that a window adds to JavaScript's own. */
  windowNames(): string[] {
    const { value } = this.sandbox.perform("page", ["windowNames"]);
    return typeof value === "string" ? value.split(" ") : [];
  }

  /** The start tag of an element. Anything else has none. */
  labelOf(value: unknown): string | undefined {
    const { value: label, fault } = this.sandbox.perform("page", ["labelOf", value]);
    return !fault && typeof label === "string" ? label : undefined;
  }

  serve(service: PageService, [first, second, third]: unknown[]): unknown {
    if (service === "readPageFile") return this.read(String(first));
    if (service === "notePage") return this.note(JSON.parse(String(first)));
    return this.planScript(String(first), second as ScriptKind, third as string | undefined);
  }

  private read(path: string): string | undefined {
    const file = path.slice(2);
    if (!Object.hasOwn(this.program.submission, file)) return this.given(path);
    this.sandbox.hasShownSource = true;
    this.onFileUsed?.(file);
    return this.program.submission[file];
  }

  private note(raw: RawPageEvent): void {
    const { events, program } = this;
    const { stack = "", ...rest } = raw;
    let event = { ...rest, at: locationIn({ stack }, program) } as PageEvent;
    if (raw.type === "error") {
      const fault = raw.error
        ? faultOfError(raw.error, program)
        : ({ kind: "thrown", text: raw.text } as const);
      event = { type: "error", fault, isOfRunner: raw.isOfRunner };
    }
    const last = events.at(-1);
    const carriesOn = raw.type === "action" && raw.key && last?.type === "action";
    if (carriesOn && last.key === raw.key) events.pop();
    const room = raw.type === "error" || raw.type === "opened" ? 2 * MAX_EVENTS : MAX_EVENTS;
    if (events.length < room) events.push(event);
    this.onEvent?.(event);
  }

  /** The student's files run as themselves, so that they have their lines, their steps and their stand-ins. */
  private planScript(text: string, kind: ScriptKind, path = ""): ScriptPlan {
    const { submission } = this.program;
    const file = path.slice(2);
    const isOwnFile = isCodeFile(file) && submission[file] === text;
    const { files, rest } = isOwnFile
      ? { files: [file], rest: "" }
      : splitOffFiles(submission, text);
    for (const each of files) {
      this.onFileUsed?.(each);
      if (kind !== "module" && this.program.fileNamed(each)?.isScript === false)
        return { modules: [], rest: refusalOfModule(each) };
    }
    const modules = files.map(moduleOf);
    if (kind === "eval" || rest.trim() === "") return { modules, rest };
    return { modules: [...modules, this.defineInline(rest, file)], rest: "" };
  }

  /** A script that stands in one of the student's pages keeps its lines there. */
  private defineInline(text: string, file: string): string {
    const pages = Object.entries(this.program.submission).map(([name, all]) => {
      return { name, above: all.replace(/\r\n?/g, "\n").split(text) };
    });
    const page = pages.find(({ above }) => above.length > 1);
    const name = `${page?.name ?? `${file}.inline`}.js`;
    const code = (page?.above[0].replace(/[^\n]/g, "") ?? "") + text;

    if (linkedScripts.size > MAX_CACHED_SCRIPTS) linkedScripts.clear();
    const linked = ensured(linkedScripts, `${name} ${code}`, () => {
      const [[, each]] = link(new Program({ [name]: code }, [], true), { loading: {} });
      return each;
    });
    this.sandbox.interpreter.define(STUDENT + moduleOf(name), linked);
    return INLINE + moduleOf(name);
  }
}

const refusalOfModule = (file: string): string =>
  `throw new SyntaxError(${JSON.stringify(`${file} uses import or export, so its script tag needs type="module"`)})`;
