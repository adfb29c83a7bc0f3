// Each way in which the experiments, or the trace, can speak against a line.
import {
  code,
  groupBy,
  isSameLine,
  type Location,
  type Part,
  plural,
  say,
  type Words,
} from "@gridbook/common";
import { isRunaway, Seen } from "@gridbook/sandbox";
import { locationOf, slipsIn } from "@gridbook/source";
import type { Clue, Failure } from "../report";
import { isTest } from "./changes";
import type { Findings } from "./experiment";
import type { Trial } from "./trial";
import { type Change, isStatement, locationOfChange, type Spot } from "./spots";

export interface Sign {
  kind: keyof typeof WEIGHTS;
  at: Location;
  /** From 0 to 1. */
  strength: number;
  /** What can truly be said of it, if that would lead anywhere. */
  clue?: Pick<Clue, "kind" | "words">;
}

/**
 * The log of how much likelier each sign makes its line, in the order in which they are told.
 * They were fitted to mutants of other people's code: docs/figures.md says how.
 */
export const WEIGHTS = {
  /** A slip, a changed copy, or the like. */
  certain: 5,
  /** A change mends every case, without adding to the code or leaving a statement out; or in any way. */
  mendsAllInPlace: 2,
  mendsAll: 1.2,
  /** Where the value came from that an error is about. */
  badValue: 2.5,
  /** It is the loop that never ends, or the like. */
  stops: 0.8,
  constantTest: 3,
  mendsMore: 1.8,
  /** Some answer of a test mends cases, though it may break others. */
  decides: 2,
  givesNothing: 1.6,
  constantPart: 1.7,
  /** The wrong value is of another type, and was made here. */
  madeOdd: 1.1,
  made: 0.7,
  comesNearer: 1,
  /** Failing cases run it, and passing ones do not. */
  runs: 5,
  /** A change alters failing cases, and leaves passing ones. */
  sways: 1.2,
};

const CERTAIN: Clue["kind"][] = ["slip", "copy", "alias", "unread"];
const MAX_PART = 60;

const experiment = (words: Words): Sign["clue"] => ({ kind: "experiment", words });

/** The part of a line, unless that is all of it, or too long to quote. */
function partOf({ spot, part }: Pick<Change, "spot" | "part">): Part | undefined {
  const text = spot.file.code.slice(part.start, part.end).replace(/\s+/g, " ");
  return !isStatement(spot) && text && text.length <= MAX_PART ? code(text, MAX_PART) : undefined;
}

function doubt(at: Location, part?: Part): Words {
  return say`Is ${part && say`${part} on `}line ${at} right?`;
}

function trialSigns({
  change,
  mended,
  broken,
  nearer,
  altered,
  mendsAll,
  failing,
  passing,
}: Trial): Sign[] {
  if (failing === 0) return [];
  const [at, part] = [locationOfChange(change), partOf(change)];
  const sign = (
    kind: Sign["kind"],
    strength: number | boolean | undefined,
    words?: Words,
  ): Sign => ({
    ...{ kind, at, strength: Number(strength ?? 0) },
    clue: words && experiment(words),
  });
  const whole = say`Changing line ${at} alone makes every case pass.${part && say` Look at ${part}.`}`;
  const share =
    failing === 1
      ? "the failing case"
      : `${mended} of the ${failing} failing cases that it was tried on`;
  const harm = broken > 0 ? "though it breaks others" : "and breaks none";
  const partly = say`${doubt(at, part)} A small change there mends ${share}, ${harm}.`;
  // Always answering one way mends many cases where few pass.
  const kept = 1 - broken / (passing || 1);
  const moved = mended + altered;
  return [
    sign("mendsAll", mendsAll, whole),
    sign("mendsAllInPlace", mendsAll && !change.isAdded && !isStatement(change.spot), whole),
    sign("mendsMore", Math.min((mended - broken) / failing, mended / failing + kept - 1), partly),
    sign(
      "decides",
      isTest(change.spot) ? (mended / failing) * Math.sqrt(Math.max(kept, 0)) : 0,
      partly,
    ),
    sign(
      "comesNearer",
      (nearer - broken) / failing,
      say`${doubt(at, part)} A small change there brings ${plural(nearer, "failing case")} nearer to what is expected.`,
    ),
    sign("sways", moved / Math.sqrt(failing * (moved + broken) || 1)),
  ];
}

/** Signs that are shared among all the spots that show them, since at most one is the mistake. */
const shared = (kind: Sign["kind"], spots: Spot[], tell: (spot: Spot) => string): Sign[] =>
  spots.map((spot) => {
    const at = locationOf(spot.node);
    const words = say`${doubt(at, partOf({ spot, part: spot.node }))} ${tell(spot)}`;
    return { kind, at, strength: 1 / spots.length, clue: experiment(words) };
  });

function spotSigns({ cases, seen }: Findings): Sign[] {
  const { true: failing = [], false: passing = [] } = Object.fromEntries(
    groupBy(cases, ({ failure }) => `${Boolean(failure)}`),
  );
  const spots = [...(failing[0]?.spots ?? [])];
  const bitsOf = (spot: Spot): number => seen.get(spot)!;
  const isConstant = (spot: Spot): boolean =>
    !(bitsOf(spot) & Seen.truthy && bitsOf(spot) & Seen.falsy);
  const always = (spot: Spot): string =>
    `It was ${Boolean(bitsOf(spot) & Seen.truthy)} every time, in every case.`;
  // A loop that an error or a `return` has left was still true at the time.
  const isLoop = (spot: Spot): boolean =>
    /^(For|While|DoWhile)/.test(spot.parent.type) &&
    Boolean(bitsOf(spot) & Seen.truthy) &&
    (spot.node.type === "Literal" || !isRunaway(failing[0].failure!.kind));
  const isAnswer = (spot: Spot): boolean =>
    Boolean(bitsOf(spot) & Seen.boolean) &&
    /^(Logical|ArrowFunction)Expression$/.test(spot.parent.type);
  const empty = spots.filter(
    (spot) =>
      bitsOf(spot) & Seen.nothing &&
      !isStatement(spot) &&
      spot.parent.type !== "ExpressionStatement",
  );
  const isFirstEmpty = ({ node }: Spot, index: number): boolean =>
    bitsOf(empty[index]) === (Seen.nothing | Seen.falsy) &&
    !empty.some(
      (other) =>
        other.node !== node && node.start <= other.node.start && other.node.end <= node.end,
    );
  return [
    ...shared(
      "constantTest",
      spots.filter((spot) => isTest(spot) && isConstant(spot) && !isLoop(spot)),
      always,
    ),
    ...shared(
      "constantPart",
      spots.filter((spot) => isAnswer(spot) && isConstant(spot)),
      always,
    ),
    ...shared(
      "givesNothing",
      empty.filter(isFirstEmpty),
      () => "It gave undefined, null or NaN every time.",
    ),
    ...spots.map((spot): Sign => {
      const [bad, good] = [failing, passing].map(
        (some) => some.filter((each) => each.spots.has(spot)).length,
      );
      const at = locationOf(spot.node);
      const isTelling = bad === failing.length && good === 0 && passing.length > 0;
      const words = say`${doubt(at)} Every failing case runs it, and no passing case does.`;
      return {
        kind: "runs",
        at,
        strength: bad / Math.sqrt(failing.length * (bad + good)),
        clue: isTelling ? experiment(words) : undefined,
      };
    }),
  ];
}

function clueSigns(clue: Clue, { kind, trail, excerpt }: Failure): Sign[] {
  const sign = (kind: Sign["kind"]): Sign => ({ kind, at: clue.at, strength: 1, clue });
  if (CERTAIN.includes(clue.kind)) return [sign("certain")];
  if (clue.kind !== "origin") return clue.kind === "stand-in" ? [] : [sign("stops")];
  if (excerpt) return [sign("badValue")];
  const isOdd = kind === "not-boolean" || typeof trail?.yours !== typeof trail?.expected;
  return [sign("made"), ...(isOdd ? [sign("madeOdd")] : [])];
}

/** A slip in an earlier call of the test is in no trace, but the probes have seen its line run. */
function slipSigns({ cases }: Findings): Sign[] {
  const spots = [...(cases.find(({ failure }) => failure)?.spots ?? [])];
  return [...new Set(spots.map(({ file }) => file))]
    .flatMap(slipsIn)
    .filter(({ at }) => spots.some(({ node }) => isSameLine(locationOf(node), at)))
    .map(({ at, words }) => ({ kind: "certain", at, strength: 1, clue: { kind: "slip", words } }));
}

export function signsIn(findings: Findings, failure: Failure, clues: Clue[]): Sign[] {
  return [
    ...clues.flatMap((clue) => clueSigns(clue, failure)),
    ...findings.trials.flatMap(trialSigns),
    ...spotSigns(findings),
    ...slipSigns(findings),
  ].filter(({ strength }) => strength > 0);
}
