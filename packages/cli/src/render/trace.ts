// A replay as a table, for `--trace`.
import { clip, isSameLine, printable, textOf } from "@gridbook/common";
import {
  callsOf,
  describeChanges,
  describeEnd,
  describeGap,
  describeTouches,
  showTyped,
  skippedBefore,
  type Replay,
  type ReplayStep,
} from "@gridbook/feedback/report";
import type { Submission } from "@gridbook/source";
import { paragraph, spaced, WIDTH, wrapped, type Style } from "./style";

const CODE_WIDTH = 34;
const MOST_UNFOLDED = 30;

export function traceLines(replay: Replay | undefined, files: Submission, style: Style): string[] {
  if (!replay?.steps.length)
    return paragraph("No line of your code ran for this check.", "  Trace  ", style.bold);
  const { call, steps, key, steppedOver } = replay;
  const code = new Map(Object.entries(files).map(([name, text]) => [name, text.split(/\r\n?|\n/)]));
  const stepWidth = Math.max(4, ...steps.map(({ number }) => String(number).length));
  const margin = " ".repeat(stepWidth + 9);
  const row = (step: string, line: string, text: string, facts: string): string =>
    `  ${step.padStart(stepWidth)} ${line.padStart(4)}  ${text.padEnd(CODE_WIDTH)}  ${facts}`.trimEnd();
  const aside = (text: string): string[] => paragraph(text, margin).map(style.dim);

  const table = shownOf(replay).flatMap((step, index, shown) => {
    const before: ReplayStep | undefined = shown[index - 1];
    const skipped = skippedBefore(shown, index);
    const isKey = key && step === steps[key.step];
    // A long line is given in full only once, and again where it matters.
    const rows = isKey || shown.find(({ at }) => isSameLine(at, step.at)) === step ? 4 : 1;
    const written = printable(code.get(step.at.file)![step.at.line - 1]?.trim() ?? "");
    const text = wrapped(clip(written, rows * CODE_WIDTH), CODE_WIDTH);
    const facts = factsOf(step, WIDTH - margin.length - CODE_WIDTH - 2);
    const [first, ...rest] = Array.from({ length: Math.max(text.length, facts.length) }, (_, at) =>
      row(at ? "" : `${step.number}`, at ? "" : `${step.at.line}`, text[at] ?? "", facts[at] ?? ""),
    );
    const calls = callsOf(step).join(" > ");
    const isSameCall = calls === (before ? callsOf(before).join(" > ") : step.frames[0].name);
    return [
      ...(skipped > 0 ? aside(`... ${describeGap(skipped)}`) : []),
      ...(step.page?.after && step.page.after !== before?.page?.after
        ? aside(`The test ${step.page.after}.`)
        : []),
      ...(isSameCall ? [] : aside(`${step.isResumed ? "back in" : "in"} ${clip(calls, 120)}`)),
      ...(step.at.isNamed && step.at.file !== before?.at.file ? aside(`(${step.at.file})`) : []),
      ...(isKey
        ? [`>${first.slice(1)}`, ...rest, ...paragraph(textOf(key.words), `${margin}^ `)].map(
            style.red,
          )
        : [first, ...rest]),
    ];
  });
  const end = describeEnd(replay);
  const helpers = `Helpers that pass were stepped over: ${steppedOver.join(", ")}.`;
  return spaced(
    paragraph(call, "  Trace  ", style.bold),
    [
      style.dim(row("Step", "Line", "Code", "What it did")),
      ...table,
      ...(end ? aside(`... ${end}`) : []),
    ],
    steppedOver.length > 0 && paragraph(helpers, "  ").map(style.dim),
  );
}

/** A long run is folded to its start, its end and the steps round the key one. */
function shownOf({ steps, key }: Replay): ReplayStep[] {
  if (steps.length <= MOST_UNFOLDED) return steps;
  const centre = key?.step ?? steps.length - 1;
  return steps.filter(
    (_, at) => at < 10 || (at >= centre - 8 && at <= centre + 3) || at >= steps.length - 2,
  );
}

/** Facts share a line while they fit, and one is split only if it is too long for a line. */
function factsOf(step: ReplayStep, width: number): string[] {
  const { printed, typed, returned } = step;
  const facts = [
    ...describeChanges(step, "="),
    ...describeTouches(step).map(({ text }) => text),
    ...(printed ? [`printed ${clip(JSON.stringify(printed), 2 * width)}`] : []),
    ...(typed === undefined ? [] : [`typed ${showTyped(typed)}`]),
    ...(returned === undefined ? [] : [`returned ${returned.text}`]),
  ];
  const lines: string[] = [];
  for (const fact of facts.map(printable)) {
    if (lines.length > 0 && `${lines.at(-1)}, ${fact}`.length <= width)
      lines.push(`${lines.pop()}, ${fact}`);
    else lines.push(...wrapped(fact, width));
  }
  return lines;
}
