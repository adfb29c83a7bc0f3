import { Board } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fate, Field } from "./model";

const SIZE = 5;

/** A cell's eight neighbours, and how many of them are alive. */
export default function Neighbours(): JSX.Element {
  const [cells, setCells] = useState(() => new Field(SIZE, SIZE).stamp("Glider").toGrid());
  const [[row, col], setCentre] = useState([2, 2]);
  const field = Field.of(cells);
  const crowd = field.crowd(field.index(row, col));
  const reach = (index: number): number => (index === 0 || index === SIZE - 1 ? 2 : 3);
  const outside = 9 - reach(row) * reach(col);
  return (
    <div class="demo not-content">
      <p class="caption">Point at a cell to count its neighbours. Press a cell to flip it.</p>
      <div class="beside">
        <Board
          label="A cell and its neighbours"
          cells={cells}
          onPoint={(...cell) => setCentre(cell)}
          onPress={(r, c) => setCells(cells.with(r, cells[r].with(c, !cells[r][c])))}
          markOf={(r, c) =>
            r === row && c === col ? "chosen" : Math.hypot(r - row, c - col) < 2 && "near"
          }
        />
        <div class="stack" role="status">
          <code>
            numNeighborsAlive(world, {row}, {col})
          </code>
          <p class="figures">
            <span>
              <b>{crowd}</b> alive
            </span>
            <span>
              <b>{8 - crowd - outside}</b> dead
            </span>
            <span>
              <b>{outside}</b> outside
            </span>
          </p>
          <p>
            This {cells[row][col] ? "live" : "dead"} cell will be{" "}
            {fate(Number(cells[row][col]), crowd) ? "alive" : "dead"} next.
          </p>
        </div>
      </div>
    </div>
  );
}
