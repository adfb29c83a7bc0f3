import { Picture } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EXAMPLE, pressAll, unpack } from "./model";

const STORY = [
  "The game starts with five lights on.",
  "The player types 3 2. That is board[2][1]: it flips, and so do its four neighbours.",
  "The player types 3 1. That is board[2][0], on the edge, so only four lights flip. All are off.",
];

/** The example game, a move at a time. */
export default function Example(): JSX.Element {
  const [step, setStep] = useState(0);
  const last = EXAMPLE.moves.length;
  const after = (moves: number): JSX.Element => (
    <Picture
      label={moves === 0 ? "At the start" : `After move ${moves}`}
      focus={moves < step ? EXAMPLE.moves[moves] : undefined}
      cells={unpack(EXAMPLE.start ^ pressAll(EXAMPLE.moves.slice(0, moves))).map((row) =>
        row.map((isOn) => (isOn ? "on" : "off")),
      )}
    />
  );
  return (
    <div class="demo not-content" style={{ "--cell": "1.9rem" }}>
      <div class="pictures">{STORY.slice(0, step + 1).map((_, moves) => after(moves))}</div>
      <p class="says" role="status">
        {STORY[step]}
      </p>
      <div class="controls">
        <button
          type="button"
          aria-disabled={step === 0}
          onClick={() => setStep(Math.max(0, step - 1))}
        >
          Back
        </button>
        <button
          type="button"
          aria-disabled={step === last}
          onClick={() => setStep(Math.min(last, step + 1))}
        >
          Next move
        </button>
      </div>
    </div>
  );
}
