// Brings a lesson's page to life. The editors and the grader load only when they are wanted.
import { MARKS } from "@gridbook/widgets";
import { effect } from "@preact/signals";
import { render } from "preact";
import "./demos";
import { Button } from "./button";
import { isTop } from "./cells";
import { complain, fetched, sayAside } from "./notice";
import { cells } from "./store";
import { Terminal } from "./terminal";
import { Toolbar } from "./toolbar";
import { migrate } from "./work/migrate";
import { isUnsaved, shelf } from "./work/storage";

migrate();

const bar = document.getElementById("notebook")!;
render(<Toolbar />, bar);
// So that nothing is scrolled to a place behind the toolbar, however tall a notice makes it.
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--toolbar", `${bar.offsetHeight}px`),
).observe(bar);
for (const element of document.querySelectorAll("[data-terminal]")) render(<Terminal />, element);

const showRemoval = async (): Promise<void> =>
  (await fetched(import("./work/remove"))).showRemoval();
render(
  <Button label="Remove my work from this browser" action={showRemoval} />,
  document.getElementById("leaving")!,
);
// A removal reloads the page, so it is this visit that has to tell of it.
if (Date.now() - Number(shelf.value.removed) < 10_000)
  sayAside("Your work was removed from this browser.");

addEventListener("beforeunload", (event) => {
  if (isUnsaved.value) event.preventDefault();
});

for (const { about, code, progress } of cells) {
  const element = document.querySelector(`[data-cell="${about.name}"]`);
  // Until the editors load, this is what is read and printed.
  const plain = element?.querySelector("pre");
  if (plain) effect(() => void (plain.textContent = code.text.value));
  if (isTop(about)) continue;

  // The marks hold no text, because Starlight copies a link's text into the bar on a phone.
  const marks = [...document.querySelectorAll(`nav a[href="#${about.name.toLowerCase()}"]`)].map(
    (link) => link.insertAdjacentElement("afterbegin", document.createElement("b"))!,
  );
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

function loadEditors(): void {
  observer.disconnect();
  fetched(import("./cell")).then(({ mountCells }) => mountCells(), complain);
}

const observer = new IntersectionObserver(
  (entries) => entries.some(({ isIntersecting }) => isIntersecting) && loadEditors(),
  { rootMargin: "500px" },
);
for (const element of document.querySelectorAll("[data-cell]")) observer.observe(element);
