// A beginner's usual mistakes with a page. Each is named only if the run itself has shown it.
import { code, isSameLine, type Location, type Message, type Part, say } from "@gridbook/common";
import type { Fault, Lookup, PageElement, PageEvent } from "@gridbook/sandbox";
import { type AnyNode, locationOf, type Program, returnsValue, walk } from "@gridbook/source";
import { alternativeTo } from "./lookups";

export type Finding = Message<"page">;

interface PageRun {
  events: PageEvent[];
  /** The page as it is now. */
  root?: PageElement;
  /** The first error that stopped student code. */
  error?: Fault;
  program: Program;
}

/** The likeliest causes of a failure come first. */
export function findingsIn(run: PageRun): Finding[] {
  return [...calledHandlers(run), ...misnamedEvents(run), ...missedElements(run), ...sentForm(run)];
}

/** A script or a style sheet whose name is misspelt in the HTML. A preview has shown that as a notice already. */
export function missingFiles(events: PageEvent[]): Finding[] {
  return events.flatMap((event) => {
    const isMissing = event.type === "notice" && event.text.endsWith("no such file.");
    return isMissing ? { kind: "page" as const, words: [event.text] } : [];
  });
}

function missedElements({ events, root, error, program }: PageRun): Finding[] {
  const errorIndex = events.findIndex(({ type }) => type === "error");
  const misses = events.filter((event) => event.type === "miss");
  const early = misses.filter(({ wasEarly }) => wasEarly);
  if (early.length > 0) return early.slice(0, 1).flatMap(describeEarly);

  // To find nothing is often right, as with a list that is still empty. So a miss is told of only if
  // the page has that very name in another form, or if an error came of a null.
  const told = misses.map((miss) => {
    // A selector that code has put together was not misspelt, so a name that is near it would mislead.
    const isWritten = Object.values(program.submission).some((text) =>
      text.includes(miss.lookup.argument),
    );
    return { miss, alternative: root && isWritten ? alternativeTo(miss.lookup, root) : undefined };
  });
  const certain = told.filter(({ alternative }) => alternative?.isCertain);
  const suspects = told.filter(({ miss }) => {
    const isBeforeError = errorIndex < 0 || events.indexOf(miss) < errorIndex;
    return isBeforeError && (givesNull(miss.lookup) || isSameLine(miss.at, error?.at));
  });
  const isNullError = /\b(null|undefined)\b/.test(error?.text ?? "");
  const likeliest =
    suspects.findLast(({ miss }) => isSameLine(miss.at, error?.at)) ??
    suspects.findLast(({ alternative }) => alternative) ??
    suspects.at(-1);
  const chosen = isNullError && likeliest ? likeliest : certain.at(0);
  if (!chosen?.miss.at) return [];
  const { miss, alternative } = chosen;
  const words = say`On line ${miss.at}, ${codeOf(miss.lookup)} finds nothing${!alternative && givesNull(miss.lookup) && ", and so gives null"}.${alternative && say` ${alternative.words}`}`;
  return [{ kind: "page", at: miss.at, words }];
}

const givesNull = ({ method }: Lookup): boolean => !/All|Elements/.test(method);

function codeOf({ method, argument }: Lookup): Part {
  const quote = argument.includes('"') ? "'" : '"';
  return code(`${method}(${quote}${argument}${quote})`);
}

function describeEarly({ lookup, at }: { lookup: Lookup; at?: Location }): Finding[] {
  const words = say`On line ${at}, ${codeOf(lookup)} finds nothing, because the script runs before the browser has come to that element. Move the script's tag to the end of the body.`;
  return at ? [{ kind: "page", at, words }] : [];
}

/** What stands in a handler's place, as in `addEventListener("click", here)` or `onclick = here`. */
function handlerIn(node: AnyNode): AnyNode | undefined {
  const memberName = (member: AnyNode): string =>
    member.type === "MemberExpression" ? (Reflect.get(member.property, "name") ?? "") : "";
  if (node.type === "CallExpression" && memberName(node.callee) === "addEventListener")
    return node.arguments[1];
  const isAssigned =
    node.type === "AssignmentExpression" && /^on[a-z]+$/.test(memberName(node.left));
  return isAssigned ? node.right : undefined;
}

const spans = (node: AnyNode, at?: Location): boolean =>
  at?.file === locationOf(node).file &&
  locationOf(node).line <= at.line &&
  at.line <= locationOf(node, "end").line;

function calledHandlers({ events, error, program }: PageRun): Finding[] {
  const findings: Finding[] = [];
  for (const file of program.files) {
    walk(file.tree, (node) => {
      const handler = handlerIn(node);
      if (handler?.type !== "CallExpression" || handler.callee.type !== "Identifier") return;
      const { name } = handler.callee;
      const routine = file.bindings.get(name)?.value;
      const gaveNothing = events.some(({ type, at }) => type === "no-handler" && spans(node, at));
      // Called with no event, it may have thrown before it could be given to anything.
      const threw = routine && spans(routine, error?.at) && !returnsValue(routine);
      if (!gaveNothing && !threw) return;

      const at = locationOf(handler);
      const written = file.code.slice(handler.start, handler.end);
      const takesEvent = handler.arguments.every((each) =>
        /^(e|evt?|event)$/.test(Reflect.get(each, "name")),
      );
      const mended = takesEvent ? name : `() => ${written}`;
      const words = say`Line ${at} calls ${code(written)} at once, and so nothing runs when the event comes. Hand over a function: write ${code(mended)}.`;
      findings.push({ kind: "page", at, words });
    });
  }
  return findings;
}

/** `onclick` is a property's name, and no event has it. */
function misnamedEvents({ events, program }: PageRun): Finding[] {
  const findings: Finding[] = [];
  if (!events.some(({ type }) => type === "action")) return findings;
  for (const file of program.files) {
    walk(file.tree, (node) => {
      const name = node.type === "CallExpression" && handlerIn(node) && node.arguments[0];
      const written = name && name.type === "Literal" ? String(name.value) : "";
      if (!/^on(?!line$)[a-z]+$/i.test(written)) return;
      const at = locationOf(node);
      const meant = written.slice("on".length).toLowerCase();
      const words = say`Line ${at} listens for ${code(`"${written}"`)}, and no event has that name. Write ${code(`"${meant}"`)}.`;
      findings.push({ kind: "page", at, words });
    });
  }
  return findings;
}

function sentForm({ events, error, program }: PageRun): Finding[] {
  // An error may have stopped the handler before it came to its preventDefault.
  if (error || !events.some(({ type }) => type === "submitted")) return [];
  const words = say`The form was sent, so a browser would load the page again and lose what it shows. Call ${code("event.preventDefault()")} in the form's ${code("submit")} handler.`;
  const lines = program.files.flatMap(({ name, text }) =>
    text.split("\n").flatMap((line, index) => {
      const isHandler = /addEventListener\(\s*["'`]submit|\.onsubmit\b/.test(line);
      return isHandler ? { file: name, line: index + 1 } : [];
    }),
  );
  return [{ kind: "page", words, at: lines.length === 1 ? lines[0] : undefined }];
}
