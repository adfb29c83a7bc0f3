import { Picture } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fate } from "./model";

const CROWDS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** The order in which the places around the centre (*) fill up. */
const RING = "403/2*6/715";

function story(state: number, crowd: number): string {
  if (state === 0) return fate(state, crowd) ? "comes alive" : "stays dead";
  return fate(state, crowd) ? "stays alive" : crowd < 2 ? "dies of loneliness" : "dies of crowding";
}

/** All 18 cases of the rule. */
export default function Rule(): JSX.Element {
  const [[state, crowd], setCase] = useState([0, 3]);
  const rows = RING.replace(/\d/g, (order) => (Number(order) < crowd ? "@" : ".")).replace(
    "*",
    ".@"[state],
  );
  return (
    <div class="demo not-content">
      <table class="rule">
        <caption class="caption">
          There are only 18 cases. A lit square means alive in the next generation. Pick one.
        </caption>
        <tbody>
          <tr>
            <th scope="col">Live neigh&shy;bours</th>
            {CROWDS.map((each) => (
              <th scope="col">{each}</th>
            ))}
          </tr>
          {[1, 0].map((now) => (
            <tr>
              <th scope="row">{now ? "Alive" : "Dead"} now</th>
              {CROWDS.map((each) => (
                <td>
                  <button
                    type="button"
                    class={fate(now, each) ? "lives" : undefined}
                    aria-label={`${now ? "Alive" : "Dead"} with ${each}: ${story(now, each)}`}
                    aria-pressed={now === state && each === crowd}
                    onClick={() => setCase([now, each])}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="rule-case">
        <Picture label="Now" rows={rows} focus={[1, 1]} />
        <p role="status">
          A {state ? "live" : "dead"} cell with {crowd} live{" "}
          {crowd === 1 ? "neighbour" : "neighbours"} <strong>{story(state, crowd)}</strong>.
        </p>
      </div>
    </div>
  );
}
