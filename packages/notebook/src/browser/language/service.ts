// TypeScript's language service on the notebook's files, in the report's own words.
import type { Diagnostic } from "@codemirror/lint";
import { clip, ensured, type Problem, textOf } from "@gridbook/common";
import { CHECKING_JS, complaintsOf, OPTIONS, typesFor } from "@gridbook/feedback/type-errors";
import type { Assignment } from "@gridbook/grader/front-end";
import { isCodeFile, KIT, Program, withScratch } from "@gridbook/source";
import { createSystem, createVirtualTypeScriptEnvironment } from "@typescript/vfs";
import ts from "typescript";
import { textOfFile, unpacked } from "../cells";

/** With `scratch`, that code follows `file`, in a block that opens on a line of its own. */
export interface Subject {
  source: string;
  file: string;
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

/** Where a cell's text is put to be formatted. */
const FRAGMENT = "/fragment.ts";
const GLOBALS = "/globals.d.ts";
const pathOf = (file: string): string => `/lesson/${file}`;
/** A syntax error can hide a declaration from the compiler, or put an export inside a function. */
const isAftermath = (code: number): boolean => code < 2000 || code === 2304 || code === 2552;
/** A scratch cell may put another function in the place of one, as a check does. */
const ASSIGNS_FUNCTION = [2588, 2630];

/** `library` has TypeScript's own declarations, and the kit's source under /kit. */
export function createService(library: Record<string, string>, assignment: Assignment): Service {
  const { modules, exports, lacksReference } = assignment;
  const roots = { [FRAGMENT]: " ", [GLOBALS]: typesFor(assignment) };
  const files = new Map(Object.entries({ ...library, ...roots }));
  for (const [name, text] of Object.entries(modules)) files.set(`/lesson/${name.slice(2)}`, text);
  const json = { ...OPTIONS, ...CHECKING_JS, paths: { [KIT]: ["/kit/index.ts"] } };
  const { languageService: service, createFile } = createVirtualTypeScriptEnvironment(
    createSystem(files),
    Object.keys(roots),
    ts,
    ts.convertCompilerOptionsFromJson(json, "/").options,
  );

  const texts = new Map<string, string>();
  let lastSource = "";
  /** By file, for as long as none has changed. */
  const known = new Map<string, Complaint[]>();

  /** Gives the compiler the subject's files, and returns the path of the one that is asked about. */
  function focus({ source, file, scratch }: Subject): string {
    const work = unpacked(source, file);
    // The scripts of a page share what they declare.
    if (assignment.hasDom && source !== lastSource) createFile(GLOBALS, typesFor(assignment, work));
    lastSource = source;
    for (const [name, own] of Object.entries(work)) {
      if (!isCodeFile(name)) continue;
      const hasScratch = name === file && scratch !== undefined;
      const text = hasScratch ? `${own}{\n${scratch}\n}` : own;
      if (text === texts.get(name)) continue;
      texts.set(name, text);
      // The virtual file system takes an empty file for a missing one.
      createFile(pathOf(name), text || " ");
      known.clear();
    }
    return pathOf(file);
  }

  function syntaxErrorsOf({ source, file, scratch }: Subject): Problem[] {
    const text = textOfFile(source, file);
    const { problem, syntaxErrors } = new Program({ [file]: text }, exports, lacksReference);
    const inFile = problem ? [problem] : syntaxErrors;
    if (scratch === undefined) return inFile;
    const joined = withScratch({ name: file, text }, scratch);
    return typeof joined === "string" ? inFile : inFile.concat(joined);
  }

  function findComplaints(subject: Subject): Complaint[] {
    const { source, file } = subject;
    const current = texts.get(file) ?? "";
    const lines = current.split("\n");
    const scratchStart = textOfFile(source, file).length;
    const syntaxErrors = syntaxErrorsOf(subject).map(({ words, at: { line } }): Complaint => {
      const to = lines.slice(0, line).join("\n").length;
      const from = to - (lines[line - 1] ?? "").trimStart().length;
      return { from, to, message: textOf(words), severity: "error", isSyntax: true };
    });
    const types = complaintsOf(service.getSemanticDiagnostics(pathOf(file)), current, file)
      .filter(({ code }) => syntaxErrors.length === 0 || !isAftermath(code))
      .filter(({ code, from }) => from < scratchStart || !ASSIGNS_FUNCTION.includes(code))
      // A scratch cell can call what the file only exports.
      .filter(
        ({ from, to }) =>
          from < scratchStart || !current.includes(`exports.${current.slice(from, to)} =`),
      )
      .map(({ from, to, text: message, isAboutAnnotations }): Complaint => {
        return { from, to, message, severity: isAboutAnnotations ? "warning" : "error" };
      });
    return [...syntaxErrors, ...types];
  }

  return {
    complaints(subject): Complaint[] {
      focus(subject);
      return ensured(known, subject.file, () => findComplaints(subject));
    },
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
