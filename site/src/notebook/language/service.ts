// TypeScript's language service on the notebook's one file, in the report's own words.
import type { Diagnostic } from "@codemirror/lint";
import { clip, type Problem, textOf } from "@gridbook/common";
import { complaintsOf, OPTIONS, TYPES } from "@gridbook/grader/complaints";
import type { Assignment } from "@gridbook/grader/front-end";
import { KIT, Program, withScratch } from "@gridbook/source";
import { createSystem, createVirtualTypeScriptEnvironment } from "@typescript/vfs";
import ts from "typescript";

/** With `scratch`, that code follows the file, in a block that opens on a line of its own. */
export interface Subject {
  source: string;
  scratch?: string;
}

export type Complaint = Diagnostic & { isSyntax?: boolean };

export interface Description {
  signature: string;
  paragraphs: string[];
}

export interface Service {
  complaints: (subject: Subject) => Complaint[];
  completions: (subject: Subject, at: number) => { label: string; boost: number }[];
  detail: (subject: Subject, at: number, name: string) => Description | undefined;
  describe: (subject: Subject, at: number) => Description | undefined;
  format: (text: string) => { from: number; to: number; insert: string }[];
}

const [FILE, FRAGMENT] = ["/lesson/$student.ts", "/fragment.ts"];
/** A syntax error can hide a declaration from the compiler, or put an export inside a function. */
const isAftermath = (code: number): boolean => code < 2000 || code === 2304 || code === 2552;
/** A scratch cell may put another function in the place of one, as a check does. */
const ASSIGNS_FUNCTION = [2588, 2630];

/** `library` has TypeScript's own declarations, and the kit's source under /kit. */
export function createService(
  library: Record<string, string>,
  { modules, exports, files: [name] }: Assignment,
): Service {
  const roots = { [FILE]: " ", [FRAGMENT]: " ", "/globals.d.ts": TYPES };
  const files = new Map(Object.entries({ ...library, ...roots }));
  for (const [name, text] of Object.entries(modules)) files.set(`/lesson/${name.slice(2)}`, text);
  const json = { ...OPTIONS, paths: { [KIT]: ["/kit/index.ts"] }, moduleDetection: "force" };
  const { languageService: service, createFile } = createVirtualTypeScriptEnvironment(
    createSystem(files),
    Object.keys(roots),
    ts,
    ts.convertCompilerOptionsFromJson(json, "/").options,
  );

  let current = "";
  let complaints: Complaint[] | undefined;

  function focus({ source, scratch }: Subject): string {
    const text = scratch === undefined ? source : `${source}{\n${scratch}\n}`;
    if (text !== current) {
      createFile(FILE, (current = text));
      complaints = undefined;
    }
    return FILE;
  }

  function syntaxErrorsOf({ source, scratch }: Subject): Problem[] {
    const { problem, syntaxErrors } = new Program({ [name]: source }, exports);
    const joined = scratch === undefined ? "" : withScratch({ name, text: source }, scratch);
    return [problem ?? syntaxErrors, typeof joined === "string" ? [] : joined].flat();
  }

  function findComplaints(subject: Subject): Complaint[] {
    const lines = current.split("\n");
    const slips = syntaxErrorsOf(subject).map(({ words, at: { line } }): Complaint => {
      const to = lines.slice(0, line).join("\n").length;
      const from = to - (lines[line - 1] ?? "").trimStart().length;
      return { from, to, message: textOf(words), severity: "error", isSyntax: true };
    });
    const types = complaintsOf(service.getSemanticDiagnostics(FILE), current)
      .filter(({ code }) => slips.length === 0 || !isAftermath(code))
      .filter(({ code, from }) => from < subject.source.length || !ASSIGNS_FUNCTION.includes(code))
      .map(({ from, to, text: message, isAboutAnnotations }): Complaint => {
        return { from, to, message, severity: isAboutAnnotations ? "warning" : "error" };
      });
    return [...slips, ...types];
  }

  return {
    complaints: (subject) => (focus(subject), (complaints ??= findComplaints(subject))),
    completions(subject, at): ReturnType<Service["completions"]> {
      const entries = service.getCompletionsAtPosition(focus(subject), at, {})?.entries ?? [];
      return entries
        .filter(
          ({ name, kindModifiers }) =>
            /^[a-z]\w*$/i.test(name) && !/deprecated/.test(`${kindModifiers}`),
        )
        .map(({ name, sortText }) => ({ label: name, boost: -parseInt(sortText) || -99 }));
    },
    detail: (subject, at, name) =>
      descriptionOf(
        service.getCompletionEntryDetails(focus(subject), at, name, {}, undefined, {}, undefined),
      ),
    describe: (subject, at) => descriptionOf(service.getQuickInfoAtPosition(focus(subject), at)),
    format(text): ReturnType<Service["format"]> {
      createFile(FRAGMENT, text || " ");
      const settings = { ...ts.getDefaultFormatCodeSettings("\n"), indentSize: 2, tabSize: 2 };
      const edits = text ? service.getFormattingEditsForDocument(FRAGMENT, settings) : [];
      // Its declarations must not stay in the program.
      createFile(FRAGMENT, " ");
      return edits.map(({ span, newText }) => ({
        from: span.start,
        to: span.start + span.length,
        insert: newText,
      }));
    },
  };
}

function descriptionOf(
  info: Pick<ts.QuickInfo, "displayParts" | "documentation" | "tags"> | undefined,
): Description | undefined {
  if (!info) return undefined;
  const signature = ts
    .displayPartsToString(info.displayParts)
    .replace(/^\((?:alias|method|property|parameter)\) |\nimport \w+$/g, "")
    // The kit's way to notice an argument too many.
    .replace(/(?:, )?extra\?: (?:never|undefined)/, "");
  // That is all that the compiler says of a name that it does not know.
  if (signature === "any") return undefined;
  const tags = (info.tags ?? []).map(({ name, text }) => {
    const words = ts.displayPartsToString(text);
    return name === "param" ? words.replace(/^(\S+)\s*(?:- )?/, "`$1`: ") : `\`${name}\`: ${words}`;
  });
  const paragraphs = ts.displayPartsToString(info.documentation).split(/\n\n+/);
  return { signature: clip(signature, 400), paragraphs: [...paragraphs, ...tags].filter(Boolean) };
}
