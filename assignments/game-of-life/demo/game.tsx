import { OwnCodeSwitch } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Field, PATTERNS, type PatternName } from "../model";
import { ownPattern, ownStep, type Remark } from "./own-steps";
import { Plot } from "./plot";
import { Timeline } from "./timeline";
import { World } from "./world";

const STARTS = [...Object.keys(PATTERNS), "Random", "Empty"];
const SIZES = [10, 24, 100, 600];
const SPEEDS = [1, 2, 4, 8, 15, 30, 60];
/** The size in Config. A much larger world would use up the sandbox's step budget. */
const OWN_SIZE = 10;
/** The R-pentomino settles at this generation, if it has room. */
const SETTLED = 1103;

function startOf(pattern: string, size: number): Field {
  const field = new Field(size, size);
  const margin = size === OWN_SIZE ? 0 : size / 2 - 2;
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
  const pending = useRef(Promise.resolve());
  const { pattern, size, isOwn, stopAt } = setup;

  async function restart(changes: Partial<typeof setup>): Promise<void> {
    const next = { ...setup, stopAt: Infinity, ...changes };
    const field = startOf(next.pattern, next.size);
    setSetup(next);
    setIsPlaying(next.stopAt < Infinity);
    const own =
      next.isOwn && next.pattern !== "Empty" ? await ownPattern(next.pattern, field) : undefined;
    setTimeline(new Timeline(own?.field ?? field));
    setRemark(own ?? { says: "" });
  }

  async function advance(): Promise<void> {
    const own = isOwn ? await ownStep(timeline.field) : undefined;
    if (!own || own.field) timeline.advance(own?.field);
    const isSettled = timeline.generation === stopAt;
    if (own?.isWrong || isSettled) setIsPlaying(false);
    setRemark(
      own ?? {
        says: isSettled
          ? "Settled. From here on, only the gliders travel. Zoom in for a look."
          : "",
      },
    );
  }
  /** The student's code answers later, so steps queue up. */
  const step = (): Promise<void> => (pending.current = pending.current.then(advance));

  useEffect(() => {
    let [isOver, due] = [!isPlaying, 0];
    void (async (): Promise<void> => {
      while (!isOver) {
        const now = await new Promise(requestAnimationFrame);
        if (isOver || now < due) continue;
        // A few milliseconds early, so that a frame's jitter never skips a generation.
        due = now + 1000 / SPEEDS[speed] - 8;
        await step();
        isOver ||= timeline.generation === stopAt;
      }
    })();
    return () => void (isOver = true);
  }, [isPlaying, speed, timeline]);

  return (
    <section class="demo not-content life-game needs-script" aria-label="Play the Game of Life">
      <div class="beside">
        <World
          key={timeline.field.rows}
          timeline={timeline}
          departure={remark.departure}
          onEdit={() => {
            setSetup({ ...setup, stopAt: Infinity });
            setRemark({ says: "" });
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
            <button
              type="button"
              aria-disabled={!timeline.canGoBack}
              onClick={() => {
                setIsPlaying(false);
                timeline.goBack();
                setRemark({ says: "" });
              }}
            >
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
          </div>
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
              disabled={isOwn}
              onChange={(event) => restart({ size: Number(event.currentTarget.value) })}
            >
              {SIZES.map((each) => (
                <option value={each}>
                  {each} × {each}
                </option>
              ))}
            </select>
            <button
              type="button"
              onClick={() => {
                setSpeed(SPEEDS.length - 1);
                void restart({ pattern: "R-pentomino", size: 600, isOwn: false, stopAt: SETTLED });
              }}
            >
              Watch five cells explode
            </button>
          </div>
          <div class="controls">
            <OwnCodeSwitch
              isOn={isOwn}
              onChange={(isOn) => restart({ isOwn: isOn, size: OWN_SIZE })}
            />
          </div>
        </div>
      </div>
      <p class={remark.isWrong ? "says wrong" : "says"} role="status">
        {remark.says}
      </p>
    </section>
  );
}
