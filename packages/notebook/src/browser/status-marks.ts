// Shows a function's last grade on its cell, and beside its links in the table of contents.
import { MARKS } from "@gridbook/widgets";
import { effect } from "@preact/signals";
import { cellElement } from "./elements";
import type { Cell } from "./store";

/** The last heading above a task's contract. */
function headingOf(name: string): Element | undefined {
  const inOrder = [...document.querySelectorAll(`main :is(h2, h3, h4)[id], [data-task="${name}"]`)];
  return inOrder[inOrder.findIndex((element) => element.matches("[data-task]")) - 1];
}

export function showStatusMarks({ about, progress }: Cell): void {
  const element = cellElement(about.name);
  const links = document.querySelectorAll(`nav a[href="#${headingOf(about.name)?.id}"]`);
  // The marks hold no text, because Starlight copies a link's text into the bar on a phone.
  const marks = [...links].map((link) => {
    const mark = document.createElement("b");
    link.prepend(mark);
    return mark;
  });

  effect(() => {
    const { status = "not-started", isEdited, isOutOfDate } = progress.value ?? {};
    const isOld = isOutOfDate && status !== "not-started";
    const shown = isEdited ? "edited" : status;
    element?.setAttribute("data-status", isOld ? "old" : shown);
    for (const mark of marks) {
      mark.className = `contents-status status-mark ${shown}${isOld ? " old" : ""}`;
      mark.setAttribute("data-sign", isEdited ? "✎" : MARKS[status]);
      mark.setAttribute("role", "img");
      mark.setAttribute("aria-label", shown.replace("-", " ") + (isOld ? ", out of date" : ""));
    }
  });
}
