// A run's progress, as reported to whoever may have to end it from outside.

/** How far a run has come. Replays are exact, so a mark names one call for good. */
export interface Mark {
  run: string;
  /** Counts operations. */
  step: number;
  /** How long the next mark may take to come. */
  clockMs: number;
  /** The top-level statement that is running, while the file loads. */
  statement?: number;
  /** The units that have run: during calls, called by the test itself, and while loading. */
  called: string[];
  asked: string[];
  calledAtLoad: string[];
}
