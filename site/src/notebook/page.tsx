// Brings a lesson's page to life. The editors and the grader load only when they are wanted.
import { StatusMark } from "@gridbook/widgets";
import { effect } from "@preact/signals";
import { render } from "preact";
import "./demos";
import { notice } from "./results";
import { functionCells, isUnsaved, texts } from "./store";
import { Terminal } from "./terminal";
import { Toolbar } from "./toolbar";

render(<Toolbar />, document.getElementById("notebook")!);
for (const element of document.querySelectorAll("[data-terminal]")) render(<Terminal />, element);

addEventListener("beforeunload", (event) => {
  if (isUnsaved.value) event.preventDefault();
});

for (const cell of functionCells) {
  const { name } = cell.about;
  const links = document.querySelectorAll(`nav a[href="#${name.toLowerCase()}"]`);
  const marks = [...links].map((link) =>
    link.insertAdjacentElement(
      "afterbegin",
      Object.assign(document.createElement("b"), { className: "contents-status" }),
    )!,
  );
  effect(() => {
    const status = cell.progress?.status ?? "not-started";
    for (const mark of marks) render(<StatusMark status={status} />, mark);
    document.querySelector(`[data-cell="${name}"]`)?.setAttribute("data-status", status);
  });
}

function loadEditors(): void {
  observer.disconnect();
  import("./cell").then(
    ({ mountCells }) => mountCells(),
    () =>
      (notice.value = {
        text: "The editors did not load. Your work is safe. Check your connection, and reload.",
      }),
  );
}

const observer = new IntersectionObserver(
  (entries) => entries.some(({ isIntersecting }) => isIntersecting) && loadEditors(),
  { rootMargin: "500px" },
);
for (const element of document.querySelectorAll("[data-cell]")) observer.observe(element);
