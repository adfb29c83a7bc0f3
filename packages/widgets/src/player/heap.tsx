import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chainFrom, type Card } from "./arrange";
import { drawArrows } from "./arrows";
import { CardView, type Scene } from "./card";

interface Props {
  roots: Card[];
  scene: Scene;
}

/** Every box of one step, with arrows between them. */
export function Heap({ roots, scene }: Props): JSX.Element {
  const heap = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const redraw = (): void => drawArrows(heap.current!);
    redraw();
    addEventListener("resize", redraw);
    return () => removeEventListener("resize", redraw);
  });
  return (
    <div ref={heap} class="heap row" role="group" aria-label="Values">
      {roots.map((card) => (
        <Structure key={card.box.id} card={card} scene={scene} />
      ))}
      <svg aria-hidden="true">
        <path />
        <path class="new" />
      </svg>
    </div>
  );
}

/** A row of cards that lead one to the next, and below it whatever the last one leads to. */
function Structure({ card, scene }: { card: Card; scene: Scene }): JSX.Element {
  const chain = chainFrom(card);
  const { linked, forks } = chain.at(-1)!;
  const isFork = forks.length > 0;
  return (
    <div class={`structure ${isFork ? "fork" : ""}`}>
      <div class="chain">
        {chain.map((each) => (
          <CardView key={each.box.id} card={each} scene={scene} />
        ))}
      </div>
      {linked.size > 0 && (
        <div class={`below ${linked.size > 1 ? "several" : ""}`}>
          {(isFork ? forks : [...linked.keys()]).map((entry) =>
            linked.has(entry) ? (
              <div>
                <small class="way">{entry.name}</small>
                <Structure card={linked.get(entry)!} scene={scene} />
              </div>
            ) : (
              <div class="vacant" />
            ),
          )}
        </div>
      )}
    </div>
  );
}
