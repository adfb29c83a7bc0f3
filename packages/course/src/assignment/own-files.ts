// A submission is the assignment's files and whatever those import of the student's own.
import { userError } from "@gridbook/common";
import { MAX_FILE_BYTES, type Submission, tokensOf, withImports } from "@gridbook/source";

/**
 * The memory that grading takes grows with the code, and hardly with comments or long strings.
 * This much is about 5,000 lines, and takes a job to about 250 MB.
 */
const MAX_TOKENS = 50_000;

/** `withImports` puts ".ts" or ".js" after any other ending, so "a.json" is asked for as "a.json.ts". */
const OTHER_ENDING = /(\.json|\.[cm][jt]s)\.[jt]s$/i;
const JSON_AS_MODULE = "export default ";

/**
 * Adds what `files` import, and throws if the whole is too large to grade. `given` are the
 * assignment's other files, whose names start with "./". `read` gives undefined for a missing file.
 */
export function withOwnFiles(
  files: Submission,
  given: string[],
  read: (name: string) => string | undefined,
): Submission {
  const givenNames = new Set(given.map((name) => name.toLowerCase()));
  const all = withImports(files, given, (asked) => {
    const name = fileNameOf(asked);
    const text = givenNames.has(`./${name.toLowerCase()}`) ? undefined : read(name);
    return text !== undefined && /\.json$/i.test(name) ? asModule(text) : text;
  });
  const named = Object.entries(all).map(([asked, text]) => [fileNameOf(asked), text]);
  const submission: Submission = Object.fromEntries(named);
  refuseTooLarge(submission);
  return submission;
}

const fileNameOf = (asked: string): string => asked.replace(OTHER_ENDING, "$1");

/** A class run's copy of a JSON file is a module already. */
const asModule = (json: string): string =>
  json.startsWith(JSON_AS_MODULE) ? json : JSON_AS_MODULE + json;

export function refuseTooLarge(files: Submission): void {
  const limit = limitPassedBy(Object.values(files));
  if (!limit) return;
  const [largest, ...others] = Object.keys(files).sort((a, b) => files[b].length - files[a].length);
  const subject =
    others.length > 0 ? `This submission, whose largest file is ${largest},` : largest;
  throw userError`${subject} has over ${limit}, far more than a solution needs. Take out what the assignment does not ask for.`;
}

function limitPassedBy(texts: string[]): string | undefined {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  if (length > MAX_FILE_BYTES) return "1 MB of text";
  // Ordinary work is too short to have that many tokens, and so is not lexed.
  if (length <= MAX_TOKENS) return undefined;
  const tokens = texts.flatMap((text) => tokensOf(text)).filter(({ kind }) => kind !== "comment");
  return tokens.length > MAX_TOKENS ? "50,000 words and signs of code" : undefined;
}
