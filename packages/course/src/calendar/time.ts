/** A time that someone wrote down. */
export interface Moment {
  ms: number;
  /** In words, as it was written, so that it reads the same wherever a page is built. */
  text: string;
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
