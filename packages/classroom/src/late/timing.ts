// When a piece of work was handed in, as far as an LMS tells.

export interface Timing {
  /** In milliseconds since 1970. NaN for a time that could not be read. */
  time?: number;
  /**
   * Set if the LMS gave no offset. `time` is then what its clock showed, taken as UTC, which is
   * enough to put attempts in order. It becomes an instant only against a due date.
   */
  isLocalTime?: boolean;
  /** The LMS's own mark. */
  isLate?: boolean;
  /** By how many milliseconds the LMS has it as late, after its own due date for this student. */
  lateBy?: number;
  /** The extension that the LMS has granted, on the same clock as `time`. */
  extendedTo?: number;
}

/** Every key is there, so that assigning the result clears an older timing. */
export function timingOf({ time, isLocalTime, isLate, lateBy, extendedTo }: Timing): Timing {
  return { time, isLocalTime, isLate, lateBy, extendedTo };
}

/** False if either has no time. */
export const isEarlier = (a: Timing, b: Timing): boolean => (a.time ?? NaN) < (b.time ?? NaN);
