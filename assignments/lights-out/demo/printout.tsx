import { Board } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EXAMPLE, picture, single, unpack } from "./model";

/** A board beside its printed form, cut into fields of three characters. */
export default function Printout(): JSX.Element {
  const [lights, setLights] = useState(EXAMPLE.start);
  return (
    <div class="demo not-content">
      <p class="caption">
        Flip some lights. Each box is three characters, and ␣ stands for a space.
      </p>
      <div class="beside">
        <Board
          label="The board to print"
          look="bulbs"
          cells={unpack(lights)}
          onPress={(row, col) => setLights(lights ^ single(row, col))}
        />
        <pre class="fields">
          {picture(lights).flatMap((line) =>
            line.match(/.../g)!.map((field) => <span>{field.replaceAll(" ", "␣")}</span>),
          )}
        </pre>
      </div>
    </div>
  );
}
