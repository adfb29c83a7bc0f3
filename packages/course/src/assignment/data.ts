// An assignment's data files: those that the tests or the reference read, and those that the author names.
import { userError } from "@gridbook/common";
import { decodeText } from "@gridbook/common/decode";
import { type Assignment, checksOf, type Measures, type Sources } from "@gridbook/grader/front-end";
import { MAX_FILE_BYTES, specifiersIn, type Submission } from "@gridbook/source";
import { existsSync, readFileSync, statSync } from "node:fs";
import { shownPath } from "../disk/invocation";
import { type AssignmentFolder, pathIn } from "./folder";
import { isWithin, type Listing } from "./listing";

/** The text of each file, by its path from the folder, which starts with "./". */
type Data = Record<string, string>;

/** Code, a lesson, files that are not text, and what other tools keep in a folder. */
const NOT_DATA =
  /(^|\/)((demo|solution)\/|((package|package-lock|[jt]sconfig)\.json|pnpm-\w+\.yaml|assignment\.yaml|yarn\.lock|feedback\.txt|README\.md)$)|\.([cm]?[jt]sx?|snap|mdx|css|png|jpe?g|gif|webp|ico|pdf|docx|xlsx|pptx|zip)$/i;

export const readsFiles = (codes: string[]): boolean =>
  codes.some(
    (code) =>
      code.includes("fs") && specifiersIn(code).some(({ path }) => /^(node:)?fs\b/.test(path)),
  );

/** The files that would be data if something read them. */
export function possibleDataIn({ files }: Listing, withStaff = false): string[] {
  return files.filter((name) => !NOT_DATA.test(name) && (withStaff || !isWithin(name, "staff")));
}

/** Text that tests of an author's own starter may read too. */
const PROJECT_TEXT = /(^|\/)package\.json$|\.css$/;

export function possibleDataOf(folder: AssignmentFolder, withStaff = false): string[] {
  const listing = folder.listing();
  const data = possibleDataIn(listing, withStaff);
  if (!folder.hasOwnStarter) return data;
  const ofProject = listing.files.filter(
    (name) => PROJECT_TEXT.test(name) && !isWithin(name, "staff"),
  );
  return [...data, ...ofProject].filter((name) => !folder.studentFiles().includes(name));
}

export const isTooLarge = (file: string): boolean => statSync(file).size > MAX_FILE_BYTES;

/** Git and editors change line ends unasked, and a grade must not follow that. */
export const readDataFile = (file: string): string =>
  decodeText(readFileSync(file)).replaceAll("\r\n", "\n");

/** What an assignment's data files hold today, to tell whether they have changed. */
export function currentDataOf(
  folder: AssignmentFolder,
  { data = {} }: Sources,
): (string | undefined)[] {
  const files = Object.keys(data).map((name) => pathIn(folder, name));
  return files.map((file) => (existsSync(file) ? readDataFile(file) : undefined));
}

export interface DataChoice {
  /** The reference, or the starter where there is none. */
  model: Submission;
  /** The files that the author gives by name. */
  named: string[];
  withStaff?: boolean;
}

/** Measures with all possible data on offer, and keeps the files that were read or are named. */
export async function measureWithData(
  folder: AssignmentFolder,
  sources: Sources,
  { model, named, withStaff }: DataChoice,
  measure: (sources: Sources) => Promise<Measures>,
): Promise<Assignment> {
  const possible = possibleDataOf(folder, withStaff);
  const kept = new Set(possible.filter((name) => named.includes(name)));
  const offered = mayReadFiles(sources, model) ? possible : [...kept];
  const watched = watchedData(folder, offered, (name) => kept.add(name));
  const withAll = await measure({ ...sources, data: watched });

  const data = kept.size > 0 ? readData(folder, [...kept].sort()) : undefined;
  const unread = offered.filter((name) => !kept.has(name));
  if (unread.length === 0) return { ...withAll, ...sources, data };
  // Code that lists a folder can depend on a file without reading it.
  const withKept = await measure({ ...sources, data });
  refuseLostChecks(folder, withAll, withKept, unread);
  return { ...withKept, ...sources, data };
}

/** For a run on the reference whose sources are not kept, so that nothing is handed out by it. */
export function withPossibleData(
  folder: AssignmentFolder,
  sources: Sources,
  withStaff: boolean,
): Sources {
  const data = watchedData(folder, possibleDataOf(folder, withStaff), () => undefined);
  return { ...sources, data };
}

function mayReadFiles({ suite, modules, hasDom }: Sources, model: Submission): boolean {
  if (hasDom) return true;
  const tests = Object.values(suite.files).map(({ code }) => code);
  const codes = [...tests, ...Object.values(modules), ...Object.values(model)];
  return readsFiles(codes);
}

/** Data that loads each file when its text is asked for, and tells `onRead`. */
function watchedData(
  folder: AssignmentFolder,
  names: string[],
  onRead: (name: string) => void,
): Data {
  const data: Data = {};
  for (const name of names) {
    const file = pathIn(folder, name);
    const get = (): string => {
      onRead(name);
      // An error here would go to the code that reads. A file that is too large is refused afterwards.
      return isTooLarge(file) ? "" : readDataFile(file);
    };
    Object.defineProperty(data, `./${name}`, { get, enumerable: true });
  }
  return data;
}

function readData(folder: AssignmentFolder, names: string[]): Data {
  const data: Data = {};
  for (const name of names) {
    const file = pathIn(folder, name);
    if (isTooLarge(file))
      throw userError`${shownPath(file)} is over 1 MB, which is too large for a data file. Shorten it.`;
    data[`./${name}`] = readDataFile(file);
  }
  return data;
}

function refuseLostChecks(
  folder: AssignmentFolder,
  withAll: Measures,
  withKept: Measures,
  unread: string[],
): void {
  const passing = new Set(checksOf(withKept).flatMap(({ id, isUnmet }) => (isUnmet ? [] : id)));
  const lost = checksOf(withAll).find(({ id, isUnmet }) => !isUnmet && !passing.has(id));
  if (lost)
    throw userError`The test "${lost.id}" needs a file that nothing reads, and that students would not get. It is among these: ${unread.join(", ")}. Add those that it needs to the give list in ${shownPath(folder.settingsFile)}.`;
}
