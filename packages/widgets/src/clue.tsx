import { printable, textOf, type Words } from "@gridbook/common";
import type { Clue } from "@gridbook/grader/report";
import type { JSX } from "preact";
import { Picture } from "./picture";

export function ClueView({ words, grid }: Clue): JSX.Element {
  return (
    <div class="clue">
      <p>
        <strong>Clue</strong> <Prose words={words} />
      </p>
      {grid && <Picture {...grid} isUnread />}
    </div>
  );
}

/** A message's words. They may quote the student, so they are never markup. */
export function Prose({ words = [] }: { words?: Words }): JSX.Element {
  const drawn = words.map((part) =>
    typeof part === "object" && "code" in part ? (
      <code>{printable(part.code)}</code>
    ) : (
      textOf([part])
    ),
  );
  return <>{drawn}</>;
}
