import { type Location, type Message, say } from "@gridbook/common";
import { CHECKING_JS, complaintsOf, OPTIONS, typesFor } from "@gridbook/feedback/type-errors";
import { isCodeFile, isJavaScript, KIT, type Submission } from "@gridbook/source";
import path from "node:path";
import ts from "typescript";
import type { AssignmentFolder } from "../assignment/folder";
import { PACKAGE_ROOT } from "../disk/package-root";
import { officialOf } from "./direct";

const MAX_COMPLAINTS = 10;
const { options } = ts.convertCompilerOptionsFromJson(
  {
    ...OPTIONS,
    ...CHECKING_JS,
    paths: { [KIT]: [path.join(PACKAGE_ROOT, "packages/kit/src/index.ts")] },
  },
  PACKAGE_ROOT,
);

export interface Complaint {
  at: Location;
  text: string;
  /** The first and last line of the outermost function that it is in. */
  within?: [number, number];
  isAboutAnnotations: boolean;
}

// Parsing the standard library is most of the work, and --watch need do it only once.
const parsed = new Map<string, ts.SourceFile>();
let program: ts.Program | undefined;

export async function complaintsAbout(
  folder: AssignmentFolder,
  work: Submission,
): Promise<Complaint[]> {
  const { assignment } = await officialOf(folder);
  const files = Object.fromEntries(Object.entries(work).filter(([name]) => isCodeFile(name)));
  // They take the starter files' places, wherever they are, so that "./config" is the assignment's.
  const texts = new Map(
    Object.entries({ ...files, "globals.d.ts": typesFor(assignment, files) }).map(
      ([name, text]) => [path.join(folder.path, name), text],
    ),
  );
  const host = ts.createCompilerHost(options);
  host.fileExists = (name): boolean => texts.has(path.resolve(name)) || ts.sys.fileExists(name);
  host.directoryExists = undefined;
  host.readFile = (name): string | undefined =>
    texts.get(path.resolve(name)) ?? ts.sys.readFile(name);
  const parse = host.getSourceFile;
  host.getSourceFile = (name, how): ts.SourceFile | undefined => {
    const known = parsed.get(name);
    const tree = known && known.text === host.readFile(name) ? known : parse(name, how);
    if (tree) parsed.set(name, tree);
    return tree;
  };
  program = ts.createProgram([...texts.keys()], options, host, program);
  const isNamed = Object.keys(files).length > 1 || undefined;
  return Object.keys(files).flatMap((file) =>
    complaintsIn(program!.getSourceFile(path.join(folder.path, file))!, { file, isNamed }),
  );
}

function complaintsIn(tree: ts.SourceFile, place: Omit<Location, "line">): Complaint[] {
  const lineAt = (at: number): number => tree.getLineAndCharacterOfPosition(at).line + 1;
  const functionAt = (at: number, node: ts.Node): ts.Node | undefined => {
    if (at < node.pos || at >= node.end) return undefined;
    return ts.isFunctionLike(node) ? node : node.forEachChild((child) => functionAt(at, child));
  };
  const complaints = complaintsOf(program!.getSemanticDiagnostics(tree), tree.text, place.file);
  return complaints.map(({ from: start, text, isAboutAnnotations }) => {
    const owner = functionAt(start, tree);
    const at = { ...place, line: lineAt(start) };
    const within: Complaint["within"] = owner && [lineAt(owner.getStart(tree)), lineAt(owner.end)];
    return { text, isAboutAnnotations, at, within };
  });
}

/** All the complaints about a student's file, as notes. */
export async function typeAdvice(folder: AssignmentFolder, files: Submission): Promise<Message[]> {
  const all = await complaintsAbout(folder, files);
  const complaints = all.map(({ at, text }) => ({
    kind: "types",
    words: say`Types, line ${at}: ${text}`,
    at,
  }));
  const more = complaints.length - MAX_COMPLAINTS;
  const worth = all.every(({ isAboutAnnotations }) => isAboutAnnotations)
    ? "A missing type costs no points."
    : "Type errors cost no points, but they often point at a bug.";
  const closing = Object.keys(files).filter(isCodeFile).every(isJavaScript)
    ? "JavaScript has no types to check, so only the names were checked."
    : complaints.length === 0
      ? "The type checker has no complaints."
      : `${more > 0 ? `There are ${more} more. ` : ""}${worth}`;
  return [...complaints.slice(0, MAX_COMPLAINTS), { kind: "types", words: [closing] }];
}
