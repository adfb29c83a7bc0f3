// The line that printed the first wrong character, and the reads.
import { clip, code, say } from "@gridbook/common";
import type { Step, Trace } from "@gridbook/sandbox";
import { idleLoop } from "./causes";
import {
  circumstances,
  describeStore,
  type Evidence,
  type Finding,
  type Findings,
  found,
  lastStore,
  lineOf,
  surroundings,
} from "./facts";

interface Line {
  isTyped: boolean;
  /** The step that printed each character, and then the line's end. */
  authors: Step[];
  text: string;
}

/** The lines that get compared, as `linesOf` makes them. */
function linesIn({ steps }: Trace): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  const said = steps.flatMap((step) =>
    step.texts.map(([kind, text, order]) => ({ step, kind, text, order })),
  );
  for (const { step, kind, text } of said.sort((a, b) => a.order - b.order)) {
    if (kind === "typed") open = void lines.push({ isTyped: true, authors: [step], text });
    for (const character of kind === "out" ? text.split("") : []) {
      if (!open) lines.push((open = { isTyped: false, authors: [], text: "" }));
      open.authors.push(step);
      if (character === "\n" || character === "\r") open = undefined;
      else open.text += character;
    }
  }
  return lines.filter(({ isTyped, text }) => isTyped || text.trim());
}

/** A helper that many lines print through is less likely to be at fault than the line that used it. */
function blamed(trace: Trace, step: Step): Step {
  const callers = new Set(
    trace.steps.filter(({ site }) => site === step.site).map(({ caller }) => caller?.site),
  );
  return callers.size > 1 && step.caller ? step.caller : step;
}

export function outputClues({ trace, failure, call }: Evidence): Findings {
  const { transcript } = failure;
  if (failure.kind !== "output" || !transcript) return undefined;
  const lines = linesIn(trace);
  const [index, column] = transcript.at;
  const line = lines[index];
  if (!line) {
    const step = lines.at(-1)?.authors.at(-1);
    if (trace.isCut || transcript.yours || lines.length !== index) return undefined;
    const end = trace.steps.findLast(({ caller }) => !caller);
    const printed = step
      ? say`The last thing was ${lines.at(-1)!.isTyped ? "read" : "printed"} by line ${step.site.at}.`
      : "No line printed anything.";
    if (!end || call.outcome.fault?.kind === "input") return undefined;
    const words = say`${printed} Then the call ended, after line ${end.site.at}${circumstances(end)}.`;
    return found("output", words, end);
  }
  // The dialogue may have had earlier calls, whose lines are not in this trace.
  if (!line.text.includes(transcript.yours?.text.replace(/^…|…$|\\.*/g, "") ?? "\n"))
    return undefined;
  const author = line.authors[Math.min(column, line.authors.length - 1)];
  const step = blamed(trace, author);
  if (line.isTyped)
    return found("input", say`${lineOf(author)} read a line of input at this point.`, step);
  const character = line.text[column];
  const isAnother =
    !transcript.expected ||
    transcript.expected.typed ||
    (column === 0 && /[a-z]{3}/i.test(line.text + transcript.expected.text));
  const what = isAnother
    ? say`printed ${code(clip(line.text, 40))} here`
    : character === undefined
      ? "printed the end of this line, where more should come"
      : say`printed the first wrong character, ${character === " " ? "a space" : code(character)}`;
  const lead = idleLoop(trace, step) ?? (isAnother ? decision(step) : origin(trace, step));
  return [
    found("output", say`${lineOf(author)} ${what}${circumstances(step)}.`, step),
    ...(lead ? [lead] : []),
  ];
}

/** The test that sent the run to a line that should not have printed. */
function decision(from: Step): Finding | undefined {
  let step = from.previous;
  while (step && step.site.kind !== "if" && step.site.kind !== "loop") step = step.previous;
  if (!step?.site.code || step.site.code === "true") return undefined;
  const words = say`Before that, line ${step.site.at} tested ${code(step.site.code)}${circumstances(step)}.`;
  return found("output", words, step);
}

/** Where a printed board or number got its value. */
function origin(trace: Trace, step: Step): Finding | undefined {
  const isArray = (name: string): boolean => step.values.get(name)?.length !== undefined;
  const write = step.site.mentions.some(isArray)
    ? trace.touches.findLast((touch) => touch.isWrite && touch.step.number < step.number)
    : undefined;
  if (write?.via) {
    const words = say`Before that, line ${write.step.site.at} changed an array through ${code(write.via.name)}${circumstances(write.step)}.`;
    return found("output", words, write.step);
  }
  const name = step.site.mentions.findLast((each) => step.values.get(each)?.text !== undefined);
  const store = name ? lastStore(step, name) : undefined;
  const isCounter = surroundings(trace, step.site).some(({ counter }) => counter === name);
  return store &&
    !isCounter &&
    store.site.kind === "statement" &&
    !step.site.targets.includes(name!)
    ? found("output", say`${describeStore(store, name!)}`, store)
    : undefined;
}

export function inputClues({ trace, call }: Evidence): Findings {
  const reads = linesIn(trace).filter(({ isTyped }) => isTyped);
  const latest = reads.at(-1);
  const took =
    latest &&
    say`The last line of input, ${JSON.stringify(clip(latest.text, 30))}, was typed when line ${latest.authors[0].site.at} asked, and it is used up.`;
  const { last } = trace;
  if (call.outcome.fault?.kind !== "input" || !last) return undefined;
  const words = say`${lineOf(last)} asks for more input. ${took ?? "None was left when this call began."}`;
  return found("input", words, last);
}
