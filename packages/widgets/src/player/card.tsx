// Draws one box of the player, with the boxes that arrange.ts has put inside it.
import { kindOf, showCount, type Entry, type TouchView } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import type { Card } from "./arrange";
import { letterOf, type Naming } from "./naming";
import { SlotView } from "./slot";
import { TouchedBoard } from "./touched-board";

/** What all the cards of one step share. */
export interface CardContext extends Naming {
  touches: TouchView[];
  /** The touches of the whole replay that fell off an edge. */
  strays: TouchView[];
}

/** One array, object, Map or Set, under its names. */
export function CardView({ card, context }: { card: Card; context: CardContext }): JSX.Element {
  const { box, inside, linked, forks } = card;
  const { id, kind, label, entries, more, lost, cells } = box;
  const here = <T extends { box?: number }>(all: T[]): T[] => all.filter((each) => each.box === id);
  const names = here(context.names);
  const touches = here(context.touches);
  const caption = (
    <>
      {names.map(({ name, isChanged, isDistant }) => (
        <>
          <span class={`name ${isChanged ? "changed" : isDistant ? "distant" : ""}`}>
            {name}
          </span>{" "}
        </>
      ))}
      {label && <span class="label">{label}</span>}
      {context.lettered.has(id) && <b class="letter">{letterOf(id)}</b>}
    </>
  );
  if (cells)
    return (
      <div data-box={id}>
        <TouchedBoard
          caption={caption}
          cells={cells}
          touches={touches}
          strays={here(context.strays)}
        />
      </div>
    );

  function valueView(entry: Entry): JSX.Element {
    const nested = inside.get(entry);
    if (nested) return <CardView card={nested} context={context} />;
    const target = linked.get(entry);
    if (!target) return <SlotView {...entry} />;
    // arrows.ts finds this dot after layout, and draws the arrow from it.
    return (
      <i class="dot" data-to={target.box.id} role="img" aria-label={`arrow to ${entry.text}`} />
    );
  }

  function entryView(entry: Entry): JSX.Element {
    const touch = touches.findLast(({ path }) => String(path[0]) === entry.name);
    return (
      <div class={entry.isChanged ? "changed" : undefined} data-touch={touch && kindOf(touch)}>
        <dt class={kind === "set" ? "sr-only" : undefined}>
          {kind === "set" ? "item" : entry.name}
        </dt>
        <dd>{valueView(entry)}</dd>
      </div>
    );
  }

  const holdsRows = [...inside.values()].some((part) => part.box.kind === "array");
  const isRow = (kind === "array" || kind === "set") && !holdsRows;
  const isBare =
    kind === "array" && [...inside.values()].every((part) => part.box.kind === "array");
  // An instance may have private fields, which are not known until they are used.
  const isEmpty = entries.length === 0 && !(kind === "object" && label);
  const isShrunk = lost.length > 0 || (box.isChanged && !entries.some((each) => each.isChanged));
  return (
    <figure
      class={`box ${kind} ${isBare ? "" : "framed"} ${isShrunk ? "shrunk" : ""}`}
      data-box={id}
    >
      <figcaption>{caption}</figcaption>
      <dl class={isRow ? "cells" : "entries"}>
        {entries.filter((entry) => !forks.includes(entry)).map(entryView)}
      </dl>
      {forks.length > 0 && <dl class="cells forks">{forks.map(entryView)}</dl>}
      {isEmpty && <small>empty</small>}
      {more > 0 && <small>and {showCount(more)} more</small>}
    </figure>
  );
}
