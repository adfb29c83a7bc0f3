// Shows a failure as a page: what the test did, the part that it looked at, and what it expected of that.
import { clip, clipped, type Phrase, printable, say, type Words } from "@gridbook/common";
import type { Call, CallLog, Cause, Description, PageLog } from "@gridbook/grader/front-end";
import { describeFault, type Fault } from "@gridbook/sandbox";
import { brief } from "../describe/brief";
import { describeDemand } from "../describe/expectation";
import { findingsIn, missingFiles } from "./findings";
import { markupOf } from "./markup";
import { htmlOf, safePageOf } from "./safe-page";
import { accessBehind, describeClassTest, describeMiss, routeTo, subjectOf } from "./subject";

type Describe = (cause: Cause, call: Call | undefined) => Description;

/** A description, and the element that it is about. */
type Focused = Description & { element?: unknown };

const MAX_ACTIONS = 8;
const MAX_ACTION_LENGTH = 100;

/** `describe` puts a cause into words as if there were no page. */
export function describeOnPage(
  cause: Cause,
  call: Call | undefined,
  { page, program }: Required<Pick<CallLog, "page" | "program">>,
  describe: Describe,
): Description {
  const { events } = page;
  const uncaught = events.find((event) => event.type === "error")?.fault;
  // What a page does is told as actions, so its call is shown only if it is of the student's own function.
  const isOfPage = call?.callee.form === "page";
  const shown = isOfPage && cause.type !== "fault" ? undefined : call;
  const { element, failure, ...rest } = focus(cause, shown, page, describe);

  const snapshot = page.snapshot(element);
  const error = uncaught ?? (cause.type === "fault" ? call?.outcome.fault : undefined);
  const findings = [
    ...missingFiles(events),
    ...findingsIn({ events, root: snapshot?.root, error, program }),
  ];
  const unplaced = findings.flatMap(({ at, words }) => (at ? [] : [" ", ...words]));
  const ofError = uncaught && cause.type !== "fault" ? uncaught : undefined;
  const aside = ofError && describeUncaught(ofError, failure.words.length > 0, program);
  return {
    ...rest,
    failure: {
      ...failure,
      ...(isOfPage && { call: undefined }),
      ...program.pointAt(ofError?.at),
      words: say`${failure.words}${aside}${unplaced}`,
      printed: failure.printed ?? (isOfPage ? describe(PRINTS, call).failure.printed : undefined),
      page: {
        actions: actionsIn(page),
        markup: snapshot ? markupOf(snapshot) : "",
        html: snapshot ? htmlOf(safePageOf(snapshot.root, page.sheets), [snapshot.target]) : "",
        findings,
      },
    },
  };
}

/** A cause that says nothing, so that its description has only what the call printed. */
const PRINTS: Cause = { type: "notice", words: "" };

function describeUncaught(fault: Fault, isAside: boolean, program: CallLog["program"]): Words {
  const [first, ...rest] = describeFault(fault, program);
  const subject = isAside ? " Before that, your code" : "Your code";
  return clipped([String(first).replace(/^It/, subject), ...rest]);
}

function actionsIn({ events }: PageLog): string[] {
  const actions = events.flatMap((event) =>
    event.type === "action" ? printable(clip(String(event.text), MAX_ACTION_LENGTH)) : [],
  );
  const extra = actions.length - MAX_ACTIONS;
  if (extra > 1) actions.splice(MAX_ACTIONS / 2, extra, `did ${extra} more things`);
  return actions;
}

const saying = (words: Phrase, element?: unknown): Focused => ({
  failure: { kind: "value", words: clipped(say`${words}`) },
  element,
});

function focus(cause: Cause, call: Call | undefined, log: PageLog, describe: Describe): Focused {
  if (cause.type === "page-error") return { failure: { kind: "error", words: [] } };
  if (cause.type === "expectation") return focusOnExpectation(cause, call, log, describe);
  const error = cause.type === "error" && cause.error instanceof Error ? cause.error : undefined;
  if (error?.name === "TestingLibraryElementError") return saying(describeQuery(error.message));
  const miss = error && /\b(null|undefined)\b/.test(error.message) && lastMiss(log);
  return miss || describe(cause, call);
}

/** The test went on with what it had not found. */
function lastMiss(log: PageLog): Focused | undefined {
  const access = log.recent.findLast(({ value }) => value === null || value === undefined);
  const route = access && routeTo(access, log);
  const words = route && describeMiss(route, log);
  if (words) return saying(words, route.element);
  const isLatest = route && access === log.recent.at(-1);
  return isLatest
    ? saying(
        `${subjectOf(route)} is ${access.value}, and the test needs it to be there.`,
        route.element,
      )
    : undefined;
}

function describeQuery(message: string): string {
  const [line] = message.split(/\n|\. This could be/);
  const absent = /^Unable to find (.*?)\.?$/.exec(line)?.[1];
  if (absent)
    return `The test looks for ${absent.replace(/^role=/, "an element with role=")}, and finds none.`;
  const repeated = /^Found multiple elements (.*?)\.?$/.exec(line)?.[1];
  return repeated ? `The test looks for one element ${repeated}, and finds several.` : line;
}

function focusOnExpectation(
  cause: Extract<Cause, { type: "expectation" }>,
  call: Call | undefined,
  log: PageLog,
  describe: Describe,
): Focused {
  const { expectation, origin, customMessage, remark } = cause;
  const { actual, args, matcher } = expectation;
  const withRemark = (words: Phrase, element: unknown): Focused =>
    saying(say`${words}${remark && ` The test says: ${remark}`}`, element);

  const label = log.labelOf(actual);
  // The messages of jest-dom begin with the test's code. Any other library's are plain enough.
  if (label && customMessage && !customMessage.startsWith("expect("))
    return saying(customMessage, actual);
  if (label) {
    const named = args.map((arg) => log.labelOf(arg));
    const demand = named[0]
      ? `${describeDemand({ ...expectation, args: [] })} ${named[0]}`
      : describeDemand(expectation);
    const text = matcher === "toHaveTextContent" && (actual as Element).textContent?.trim();
    const found = text === false ? "" : ` Its text is ${brief(text)}.`;
    return withRemark(`${label} should ${demand}.${found}`, actual);
  }

  const isOwnResult = origin.role !== "other" && origin.call?.callee.form !== "page";
  if (isOwnResult) return describe(cause, call);
  const access = accessBehind(actual, args, log);
  const miss = (actual ?? null) === null && !access && lastMiss(log);
  if (miss) return miss;
  const nearest = access ?? log.recent.at(-1);
  const route = nearest && routeTo(nearest, log);
  const special = access && route && (describeMiss(route, log) ?? describeClassTest(route));
  if (special) return withRemark(special, route.element);

  const subject = access && route && subjectOf(route);
  const pageOrigin = { call, role: "other", name: "value", subject } as const;
  return { ...describe({ ...cause, origin: pageOrigin }, call), element: route?.element };
}
