import type { Clue } from "@gridbook/grader/report";
import type { JSX } from "preact";
import { Picture } from "./picture";

export function ClueView({ text, grid }: Clue): JSX.Element {
  return (
    <div class="clue">
      <p>
        <strong>Clue</strong> <Prose text={text} />
      </p>
      {grid && <Picture {...grid} isUnread />}
    </div>
  );
}

/** Draws what stands between backticks as code. It quotes the student, so it is never markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>
  );
}
