// A report as JSON, version 1, which docs/report.md describes. Hints get their failure in this form too.
import { textOf, type Location, type Message, type Problem } from "@gridbook/common";
import type { PublishedFailure, PublishedMessage } from "@gridbook/grader/front-end";
import type { CheckResult, Failure, Report } from "./report";

const placeOf = (at?: Location): object => ({
  file: at?.isNamed ? at.file : undefined,
  line: at?.line,
});

function publishedMessage({ words, at, excerpt }: Message): PublishedMessage {
  const message = textOf(words);
  if (!excerpt || !at) return { message, excerpt: undefined };
  const { above, column, lines } = excerpt;
  const firstLine = at.line - above;
  return { message, excerpt: { ...placeOf(at), line: at.line, column, firstLine, lines } };
}

/** The fields of a failure that are not part of the published format. */
const WITHHELD = { words: undefined, at: undefined, cause: undefined, trail: undefined };

export const publishedFailure = (failure: Failure): PublishedFailure => ({
  ...failure,
  ...WITHHELD,
  ...publishedMessage(failure),
  page: failure.page && { actions: failure.page.actions, markup: failure.page.markup },
});

const publishedProblem = (problem: Problem): object => ({
  ...publishedMessage(problem),
  isForeign: problem.kind === "foreign" || undefined,
});

const publishedCheck = (check: CheckResult): object => ({
  ...check,
  methods: check.methods?.map(({ name, at }) => ({ name, ...placeOf(at) })),
  causes: check.causes?.map(({ name, at }) => ({ name, ...placeOf(at) })),
  message: check.message && textOf(check.message),
  clues: check.clues?.map(({ kind, words, at }) => ({ kind, text: textOf(words), ...placeOf(at) })),
  suspect: undefined,
  contrast: check.contrast && textOf(check.contrast),
  hint: check.hint && textOf(check.hint),
  mistake: check.hint?.kind,
  failure: check.failure && publishedFailure(check.failure),
});

const publishedSuspect = (suspect: CheckResult["suspect"]): object | undefined =>
  suspect && {
    file: suspect.at.file,
    line: suspect.at.line,
    kind: suspect.kind,
    text: textOf(suspect),
    isSure: suspect.isSure,
  };

export const published = (report: Report): object => ({
  version: 1,
  ...report,
  problem: report.problem && publishedProblem(report.problem),
  syntaxErrors: report.syntaxErrors?.map(publishedProblem),
  notes: report.notes.map((note) => textOf(note)),
  functions: report.functions.map(({ name, status, score, maxScore, at, checks, tests }) => ({
    name,
    status,
    score,
    maxScore,
    ...placeOf(at),
    suspect: publishedSuspect(checks.find(({ suspect }) => suspect)?.suspect),
    checks: checks.map(publishedCheck),
    tests: tests?.map(publishedCheck),
  })),
  hasOwnStarter: undefined,
  crashes: undefined,
  paths: undefined,
  pages: undefined,
});
