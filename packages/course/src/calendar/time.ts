/** A time that someone wrote down. */
export interface Moment {
  ms: number;
  /** In words, as it was written, so that it reads the same wherever a page is built. */
  text: string;
}

export interface Dates {
  release?: Moment;
  due?: Moment;
}

/** The order of a term: by release, and then by due date. What has no release is there from the start. */
export function byDates(a: Dates = {}, b: Dates = {}): number {
  const dueOf = ({ due }: Dates): number => due?.ms ?? Number.MAX_SAFE_INTEGER;
  return (a.release?.ms ?? 0) - (b.release?.ms ?? 0) || dueOf(a) - dueOf(b);
}

export const TIME_EXAMPLE = "2027-02-28T23:59";

const FORM = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(?::\d\d)? ?(Z|[+-]\d\d:\d\d)?)?$/;

/**
 * The start or the end of the given minute, or of the day if there is no time. It is on this
 * computer's clock unless an offset follows. Undefined if it is not a real time.
 */
export function parseTime(written: string, edge: "start" | "end"): Moment | undefined {
  const [, day, clock = edge === "end" ? "23:59" : "00:00", offset = ""] =
    FORM.exec(written.trim()) ?? [];
  const ms = Date.parse(`${day}T${clock}${offset}`);
  // Date.parse takes February 30 for a day in March.
  if (Number.isNaN(ms) || !new Date(day).toISOString().startsWith(day)) return undefined;
  const date = new Date(day).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
  const zone = offset && ` UTC${offset.replace("Z", "")}`;
  return {
    ms: edge === "end" ? ms + 59_999 : ms,
    text: `${date.replace(",", "")}, ${clock}${zone}`,
  };
}
