import { OwnCodeSwitch, useCodeEdits } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field, PATTERNS, type PatternName } from "./model";
import type * as OwnSteps from "./own-steps";
import type { Move, Remark } from "./own-steps";
import { Plot } from "./plot";
import { resized } from "./resized";
import { Timeline } from "./timeline";
import { World } from "./world";

const STARTS = [...Object.keys(PATTERNS), "Random", "Empty"];
const SIZES = [10, 24, 100, 600];
const SPEEDS = [1, 2, 4, 8, 15, 30, 60];
/** The size in Config, and the largest that the sandbox's step budget has room for. */
const OWN_SIZE = 10;
const OWN_MAX_SIZE = 24;
/** In place of a pattern's name, once the world has been drawn on. */
const DRAWING = "";
const NOT_LOADED: Move = {
  says: "Your code could not be run. Check your connection, and reload.",
  isWrong: true,
};
/** The R-pentomino settles at this generation, if it has room. */
const SETTLED = 1103;

function startOf(pattern: string, size: number, isOwn = false): Field {
  const field = new Field(size, size);
  const margin = isOwn || size === OWN_SIZE ? 0 : size / 2 - 2;
  if (pattern in PATTERNS) return field.stamp(pattern as PatternName, margin, margin);
  return Field.of(
    field.toGrid().map((row) => row.map(() => pattern === "Random" && Math.random() < 0.25)),
  );
}

export default function Game(): JSX.Element {
  const [setup, setSetup] = useState({
    pattern: "Glider",
    size: 24,
    isOwn: false,
    stopAt: Infinity,
  });
  const [timeline, setTimeline] = useState(() => new Timeline(startOf(setup.pattern, setup.size)));
  const [remark, setRemark] = useState<Remark>({ says: "Draw on the grid, or press Play." });
  const [isPlaying, setIsPlaying] = useState(false);
  const [speed, setSpeed] = useState(3);
  const { pattern, size, isOwn, stopAt } = setup;
  // The student's code answers later, so steps queue up. A new epoch drops those still to come.
  const pending = useRef<Promise<unknown>>(Promise.resolve());
  const epoch = useRef(0);

  function interrupt(next: Remark = { says: "" }): void {
    epoch.current++;
    setRemark(next);
  }

  function goBack(says = ""): void {
    setIsPlaying(false);
    timeline.goBack();
    interrupt({ says });
  }

  useCodeEdits(() => {
    if (remark.isWrong && remark.isStep)
      goBack("Your code has changed. The world is back to before the wrong step.");
    else if (remark.isOwn) interrupt();
  });

  function restart(changes: Partial<typeof setup>): void {
    const next = { ...setup, stopAt: Infinity, ...changes };
    setSetup(next);
    setIsPlaying(next.stopAt < Infinity);
    const isCutShort = !changes.pattern && next.size !== size && timeline.generation > 0;
    const says = isCutShort ? "A world of another size starts again at generation 0." : "";
    interrupt({ says });
    if (next.pattern === DRAWING && next.size === size) return;
    const fresh = new Timeline(
      next.pattern === DRAWING
        ? resized(timeline, next.size)
        : startOf(next.pattern, next.size, next.isOwn),
    );
    setTimeline(fresh);
    if (next.pattern === DRAWING) {
      const lost = timeline.live.length - fresh.live.length;
      if (lost)
        setRemark({ says: `${says} ${lost} of your live cells did not fit in this world.` });
    } else if (next.isOwn && next.pattern !== "Empty") {
      void move(
        ({ ownPattern }) => ownPattern(next.pattern, fresh.field),
        (field) => fresh.replace(field),
      );
    }
  }

  /** Queues one call of the student's code. */
  function move(
    call: (steps: typeof OwnSteps) => Promise<Move>,
    show: (field: Field) => void,
  ): Promise<unknown> {
    const asked = epoch.current;
    return (pending.current = pending.current.then(async () => {
      const own =
        asked === epoch.current && (await import("./own-steps").then(call, () => NOT_LOADED));
      if (!own || asked !== epoch.current) return;
      if (own.field) show(own.field);
      setRemark({ ...own, isOwn: true });
      if (!own.isWrong) return;
      epoch.current++;
      setIsPlaying(false);
    }));
  }

  function step(): Promise<unknown> | void {
    if (isOwn)
      return move(
        ({ ownStep }) => ownStep(timeline.field),
        (field) => timeline.advance(field),
      );
    timeline.advance();
    const isSettled = timeline.generation === stopAt;
    if (isSettled) setIsPlaying(false);
    setRemark({
      says: isSettled ? "Settled. From here on, only the gliders travel. Zoom in for a look." : "",
    });
  }

  // A plain effect would be cleaned up only after the next frame, which may take another step.
  useLayoutEffect(() => {
    let isOver = !isPlaying;
    let due = 0;
    void (async (): Promise<void> => {
      while (!isOver) {
        const now = await new Promise(requestAnimationFrame);
        if (isOver || now < due) continue;
        // A few milliseconds early, so that a frame's jitter never skips a generation.
        due = now + 1000 / SPEEDS[speed] - 8;
        await step();
      }
    })();
    return () => void (isOver = true);
  }, [isPlaying, speed, timeline, stopAt]);

  return (
    <section class="demo not-content life-game needs-script" aria-label="Play the Game of Life">
      <div class="beside">
        <World
          key={timeline}
          timeline={timeline}
          departure={remark.departure}
          onEdit={() => {
            setSetup({ ...setup, pattern: DRAWING, stopAt: Infinity });
            interrupt();
          }}
        />
        <div class="stack">
          <p class="figures" aria-live={isPlaying ? "off" : "polite"} aria-atomic="true">
            <span>
              <b>{timeline.generation}</b> generation
            </span>
            <span>
              <b>{timeline.live.length}</b> alive
            </span>
          </p>
          <div class="controls">
            <button type="button" class="primary" onClick={() => setIsPlaying(!isPlaying)}>
              {isPlaying ? "Pause" : "Play"}
            </button>
            <button type="button" aria-disabled={!timeline.canGoBack} onClick={() => goBack()}>
              Back
            </button>
            <button
              type="button"
              onClick={() => {
                setIsPlaying(false);
                void step();
              }}
            >
              Step
            </button>
            <label>
              Speed
              <input
                type="range"
                max={SPEEDS.length - 1}
                value={speed}
                aria-valuetext={`${SPEEDS[speed]} generations a second`}
                onInput={(event) => setSpeed(event.currentTarget.valueAsNumber)}
              />
            </label>
            <OwnCodeSwitch
              isOn={isOwn}
              onChange={(isOn) =>
                restart({
                  isOwn: isOn,
                  size: pattern === DRAWING ? Math.min(size, OWN_MAX_SIZE) : OWN_SIZE,
                })
              }
            />
          </div>
          <p class={remark.isWrong ? "says wrong" : "says"} role="status">
            {remark.says}
          </p>
          <Plot populations={timeline.populations} />
          <div class="controls" role="group" aria-label="Start from a pattern">
            {STARTS.map((name) => (
              <button
                type="button"
                aria-pressed={name === pattern}
                onClick={() => restart({ pattern: name })}
              >
                {name}
              </button>
            ))}
          </div>
          <div class="controls">
            <select
              aria-label="World size"
              value={size}
              onChange={(event) => restart({ size: Number(event.currentTarget.value) })}
            >
              {SIZES.map((each) => (
                <option value={each} disabled={isOwn && each > OWN_MAX_SIZE}>
                  {each} × {each}
                </option>
              ))}
            </select>
            <button
              type="button"
              onClick={() => {
                setSpeed(SPEEDS.length - 1);
                restart({ pattern: "R-pentomino", size: 600, isOwn: false, stopAt: SETTLED });
              }}
            >
              Watch five cells explode
            </button>
          </div>
        </div>
      </div>
    </section>
  );
}
