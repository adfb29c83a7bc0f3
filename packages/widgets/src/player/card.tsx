import { kindOf, showCount, type Entry, type TouchView } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import type { Card } from "./arrange";
import { letterOf, type Naming } from "./naming";
import { SlotView } from "./slot";
import { TouchedBoard } from "./touched-board";

/** What all the cards of one step share. */
export interface Scene extends Naming {
  touches: TouchView[];
  /** The touches of the whole replay that fell off an edge. */
  strays: TouchView[];
}

/** One array, object, Map or Set, under its names. */
export function CardView({ card, scene }: { card: Card; scene: Scene }): JSX.Element {
  const { box, inside, linked, forks } = card;
  const { id, kind, label, entries, more, lost, cells } = box;
  const here = <T extends { box?: number }>(all: T[]): T[] => all.filter((each) => each.box === id);
  const [names, touches] = [here(scene.names), here(scene.touches)];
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
      {scene.lettered.has(id) && <b class="letter">{letterOf(id)}</b>}
    </>
  );
  if (cells)
    return (
      <div data-box={id}>
        <TouchedBoard
          caption={caption}
          cells={cells}
          touches={touches}
          strays={here(scene.strays)}
        />
      </div>
    );

  function entryView(entry: Entry): JSX.Element {
    const [part, next] = [inside.get(entry), linked.get(entry)];
    const touch = touches.findLast(({ path }) => String(path[0]) === entry.name);
    return (
      <div class={entry.isChanged ? "changed" : undefined} data-touch={touch && kindOf(touch)}>
        <dt class={kind === "set" ? "sr-only" : undefined}>
          {kind === "set" ? "item" : entry.name}
        </dt>
        <dd>
          {part ? (
            <CardView card={part} scene={scene} />
          ) : next ? (
            <i class="dot" data-to={next.box.id} role="img" aria-label={`arrow to ${entry.text}`} />
          ) : (
            <SlotView {...entry} />
          )}
        </dd>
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
