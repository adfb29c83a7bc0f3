import { Board } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cross, single, unpack, type Place } from "./model";

/** The five places of one press, and which of them are off the board. */
export default function Cross(): JSX.Element {
  const [[row, col], setPlace] = useState<Place>([0, 1]);
  const choose = (...place: Place): void => setPlace(place);
  const arms: [string, Place][] = [
    ["itself", [row, col]],
    ["above", [row - 1, col]],
    ["below", [row + 1, col]],
    ["left", [row, col - 1]],
    ["right", [row, col + 1]],
  ];
  return (
    <div class="demo not-content">
      <p class="caption">
        Point at a light to see what pressing it flips. Try an edge, and a corner.
      </p>
      <div class="beside">
        <Board
          label="The lights that one press flips"
          look="bulbs"
          cells={unpack(cross(row, col))}
          onPress={choose}
          onPoint={choose}
          markOf={(r, c) => r === row && c === col && "chosen"}
        />
        <ul class="arms" aria-live="polite">
          {arms.map(([name, place]) => (
            <li class={single(...place) ? undefined : "outside"}>
              <span>{name}</span>
              <code>({place.join(", ")})</code>
              <span>{single(...place) ? "flips" : "off the board"}</span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
