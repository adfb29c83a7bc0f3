// Lays out the player's boxes. arrange.ts decides which goes where, and arrows.ts joins them.
import type { Entry } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chainFrom, type Card } from "./arrange";
import { drawArrows } from "./arrows";
import { CardView, type CardContext } from "./card";

interface HeapProps {
  roots: Card[];
  context: CardContext;
}

/** Every box of one step, with arrows between them. */
export function Heap({ roots, context }: HeapProps): JSX.Element {
  const heap = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const redraw = (): void => {
      if (heap.current) drawArrows(heap.current);
    };
    redraw();
    addEventListener("resize", redraw);
    return () => removeEventListener("resize", redraw);
  });
  return (
    <div ref={heap} class="heap row" role="group" aria-label="Values">
      {roots.map((card) => (
        <Structure key={card.box.id} card={card} context={context} />
      ))}
      <svg aria-hidden="true">
        <path />
        <path class="new" />
      </svg>
    </div>
  );
}

/** A row of cards that lead one to the next, and below it whatever the last one leads to. */
function Structure({ card, context }: { card: Card; context: CardContext }): JSX.Element {
  const chain = chainFrom(card);
  const { linked, forks } = chain[chain.length - 1];
  const isFork = forks.length > 0;
  const branches = isFork ? forks : [...linked.keys()];

  function branchView(entry: Entry): JSX.Element {
    const next = linked.get(entry);
    if (!next) return <div class="vacant" />;
    return (
      <div>
        <small class="way">{entry.name}</small>
        <Structure card={next} context={context} />
      </div>
    );
  }

  return (
    <div class={`structure ${isFork ? "fork" : ""}`}>
      <div class="chain">
        {chain.map((each) => (
          <CardView key={each.box.id} card={each} context={context} />
        ))}
      </div>
      {linked.size > 0 && (
        <div class={`below ${linked.size > 1 ? "several" : ""}`}>{branches.map(branchView)}</div>
      )}
    </div>
  );
}
