import { clip, printable, textOf } from "@gridbook/common";
import {
  adviceOn,
  canReplay,
  otherPointsOf,
  describeStatus,
  firstFailure,
  type CheckResult,
  type FunctionResult,
  type Report,
  type Status,
} from "@gridbook/feedback/report";
import { OWN_TESTS } from "@gridbook/source";
import { checkLines, printedLines, problemLines } from "./failure";
import { oneLine, paragraph, spaced, WIDTH, type Style } from "./style";

/** The commands that the closing advice may name. */
export interface Commands {
  grade?: string;
  play: string;
}

// The old Windows console's fonts have no check marks.
const IS_OLD_CONSOLE =
  process.platform === "win32" && !process.env.WT_SESSION && !process.env.TERM_PROGRAM;
export const MARKS: Record<Status, string> = {
  passed: IS_OLD_CONSOLE ? "√" : "✓",
  failed: IS_OLD_CONSOLE ? "×" : "✗",
  waiting: "…",
  "not-started": "·",
};
const COLOURS = {
  passed: "green",
  failed: "red",
  waiting: "yellow",
  "not-started": "dim",
} as const;
const BAR_WIDTH = 25;

export const renderText = (report: Report, style: Style): string =>
  renderVerdicts(report, style) + renderAdvice(report, style);

/** The start of the text, which need not wait for the line to be found. */
export function renderVerdicts(report: Report, style: Style): string {
  const file = printable(report.file);
  const isShort = report.title.length + file.length + 2 <= WIDTH;
  const lines = spaced(
    isShort
      ? [`${style.bold(report.title)}  ${style.dim(file)}`]
      : [style.bold(report.title), ...paragraph(file).map(style.dim)],
    report.problem
      ? problemLines(report.problem, style, report.paths ?? file)
      : functionLines(report, style),
    ...report.functions.map((result) => ownTestLines(result, style)),
  );
  return `\n${lines.join("\n")}\n`;
}

/** Beside a failure, what a passing check printed is only an aside. */
const ASIDE_LINES = 8;

function startOf(text: string): string {
  const lines = text.split("\n");
  return lines.length > ASIDE_LINES ? [...lines.slice(0, ASIDE_LINES), "…"].join("\n") : text;
}

/** Without `commands` nobody is at a terminal to ask for more, so nothing is held back. */
export function renderAdvice(
  report: Report,
  style: Style,
  commands?: Commands,
  trace?: string[],
): string {
  const file = printable(report.file);
  const first = firstFailure(report);
  const printed = report.functions
    .flatMap(({ checks }) => checks)
    .find((check) => check.printed)?.printed;
  const isFolded = Boolean(commands && !trace && first && canReplay(first.check));
  const more = isFolded && adviceOn(first!.check).length > 1 ? ", and what else was found" : "";
  const lines = spaced(
    // The failure's own prints are the ones to read, if it has any.
    printed &&
      !first?.check.failure?.printed &&
      printedLines(
        `In a check that passed, ${printed.call} printed`,
        first ? startOf(printed.text) : printed.text,
        style,
      ),
    first && [
      rule(
        `${first.result.tests?.includes(first.check) ? "Your test" : first.result.name}${first.check.isHidden ? " (hidden)" : ""}: ${first.check.title}`,
        style,
      ),
      "",
      ...spaced(
        checkLines(first.check, style, report.paths ?? file, isFolded),
        trace ??
          (canReplay(first.check) && [style.dim(`  Add --trace to see this line by line${more}.`)]),
      ),
      "",
      style.dim("─".repeat(WIDTH)),
    ],
    ...report.notes.map((note) => paragraph(textOf(note), "Note   ", style.yellow)),
    [
      report.functions.length > 0
        ? scoreLine(report, style)
        : `${style.bold("Score")}  No test grades this work.`,
      ...otherPointsOf(report).flatMap((text) => paragraph(text, "       ").map(style.dim)),
      ...nextLines(report, file, style, commands),
    ],
  );
  return `\n${lines.join("\n")}\n\n`;
}

export function functionLines(report: Report, style: Style): string[] {
  const { functions } = report;
  const nameWidth = Math.max(...functions.map(({ name }) => name.length));
  return functions.map((result) => {
    const paint = style[COLOURS[result.status]];
    const points = `${String(result.score).padStart(3)}/${String(result.maxScore).padEnd(2)}`;
    const remark = clip(textOf(describeStatus(result, report)), WIDTH - nameWidth - 13);
    return `  ${paint(MARKS[result.status])} ${result.name.padEnd(nameWidth)} ${points}  ${remark && (result.status === "passed" ? style.dim : paint)(remark)}`.trimEnd();
  });
}

/** Each of a student's own tests, and each bug that they are to catch. */
function ownTestLines({ tests, checks }: FunctionResult, style: Style): string[] {
  const list = (heading: string, all: CheckResult[]): string[] => [
    `  ${style.bold(heading)}`,
    ...all.map(
      ({ status, title }) =>
        `  ${style[COLOURS[status]](MARKS[status])} ${clip(oneLine(title), WIDTH - 4)}`,
    ),
  ];
  return tests?.length ? spaced(list("Your tests", tests), list("What they catch", checks)) : [];
}

function rule(title: string, style: Style): string {
  const text = clip(oneLine(title), WIDTH - 6);
  return `${style.dim("──")} ${style.bold(text)} ${style.dim("─".repeat(WIDTH - 4 - text.length))}`;
}

function scoreLine({ score, maxScore, waiting }: Report, style: Style): string {
  const cells = (points: number): number => Math.floor((points / (maxScore || 1)) * BAR_WIDTH);
  const earned = cells(score);
  const pending = cells(score + waiting) - cells(score);
  const bar =
    style.green("█".repeat(earned)) +
    style.yellow("▒".repeat(pending)) +
    style.dim("░".repeat(BAR_WIDTH - earned - pending));
  return `${style.bold(`Score  ${score}/${maxScore}`)}  ${bar}${waiting > 0 ? `  and ${waiting} waiting on a helper` : ""}`;
}

function nextLines(report: Report, file: string, style: Style, commands?: Commands): string[] {
  const [text, name] = nextStepOf(report, file);
  const command = name && commands?.[name];
  return [
    ...paragraph(name ? text + (command ? ":" : ".") : text, "Next   ", style.bold),
    ...(command ? paragraph(command, "       ").map(style.cyan) : []),
  ];
}

/** What to do next, and the command that goes with it. */
function nextStepOf(report: Report, file: string): [text: string, command?: keyof Commands] {
  const { functions, problem } = report;
  const again = (task: string): [string, "grade"] => [`${task}, then grade again`, "grade"];
  if (problem) {
    const isForeign = problem.kind === "foreign";
    const task = isForeign
      ? "Put your code in the starter file"
      : `Mend line ${textOf([problem.at])}`;
    return again(`No points yet, because nothing can run. ${task}`);
  }
  const target =
    functions.find(({ status }) => status === "failed") ??
    functions.find(({ status }) => status !== "passed");
  const failure = target?.checks.find((check) => check.failure)?.failure;
  const error = failure?.kind === "syntax" ? failure : !target && report.syntaxErrors?.[0];
  if (error) return again(`Mend line ${textOf([error.at!])}`);
  if (functions.length === 0) return ["Hand it in when it is finished. A marker will read it."];
  if (!target) {
    if (report.only !== undefined)
      return [`${report.only} passes. See the rest by grading without --only`, "grade"];
    const hasMain = functions.some(({ isProgram }) => isProgram);
    const cheer = otherPointsOf(report).length > 0 ? "Every check here passes!" : "Full marks!";
    return hasMain ? [`${cheer} Now play what you built`, "play"] : [cheer];
  }
  if (target.name === OWN_TESTS && target.status !== "waiting") {
    const where = printable(report.paths?.[target.at?.file ?? ""] ?? file);
    const isWrong = target.tests?.some(({ failure }) => failure) ?? false;
    return again(`${isWrong ? "Mend the test that fails" : "Add a test"} in ${where}`);
  }
  const { methods, causes, clues } = target.checks.find(({ status }) => status === target.status)!;
  // A page's check is listed under one file, and a mistake in another can fail it.
  const ownFile = target.at?.file ?? target.name;
  const isElsewhere = clues?.some(({ kind, at }) => kind === "page" && at?.file !== ownFile);
  if (isElsewhere || (causes && causes.length > 1))
    return again("Mend what the failed check shows");
  const { name, at } = causes?.[0] ?? (methods?.length === 1 ? methods[0] : target);
  const place = at ? `${name} (line ${textOf([at])})` : name;
  if (functions.every(({ checks }) => checks.every(({ status }) => status === "not-started"))) {
    const start = `Open ${printable(report.paths?.[at?.file ?? ""] ?? file)} and start with ${place}.`;
    const how = report.hasOwnStarter ? "Write it" : "Write it in place of any throw statement";
    return [`${start} ${how}, save, and grade again`, "grade"];
  }
  const helper = target.checks.find((check) => check.waitingOn)?.waitingOn?.[0];
  if (target.status === "waiting") return again(`Make ${helper} pass`);
  return again(`${target.status === "failed" ? "Mend" : "Write"} ${place}`);
}
