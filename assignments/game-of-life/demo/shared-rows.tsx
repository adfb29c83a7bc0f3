import { Board } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

const INDICES = [0, 1, 2];

/** The same writes in a world with three rows, and in one that holds a single row three times. */
export default function SharedRows(): JSX.Element {
  const [presses, setPresses] = useState([[0, 1]]);
  const world = (label: string, isShared: boolean): JSX.Element => (
    <div class="stack">
      <Board
        label={label}
        onPress={(...cell) => setPresses([...presses, cell])}
        cells={INDICES.map((row) =>
          INDICES.map(
            (col) =>
              presses.filter(([r, c]) => c === col && (isShared || r === row)).length % 2 === 1,
          ),
        )}
      />
      <p style={{ textAlign: "center" }}>{label}</p>
    </div>
  );
  return (
    <div class="demo not-content" style={{ "--board-width": "10rem" }}>
      <p class="caption">Press a cell. The same change is made to both worlds.</p>
      <div class="beside">
        {world("Three separate rows", false)}
        {world("One row, used three times", true)}
      </div>
    </div>
  );
}
