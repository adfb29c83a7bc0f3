// The home page's script: the student's progress, what is due next, and the buttons for all their work.
import { type JSX, render } from "preact";
import { useRef, useState } from "preact/hooks";
import { fetched } from "../notice";
import { type CardData, dueNext, type Progress, progressOf, timeLeft } from "./progress";

const cardOf = (element: HTMLElement): CardData => JSON.parse(element.dataset.card ?? "");
const cardElements = [...document.querySelectorAll<HTMLElement>("[data-card]")];

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Storage is switched off.
    return null;
  }
}

function Meter({ score, total }: Progress): JSX.Element {
  if (total === 0) return <p>Started</p>;
  return (
    <p class="row">
      <span>
        {score === total && "✓ "}
        {score} of {total} at your last Run
      </span>
      <i class="progress-bar" style={{ "--earned": `${(100 * score) / total}%` }} />
    </p>
  );
}

function showProgress(): void {
  for (const element of cardElements) {
    const progress = progressOf(cardOf(element), read);
    const place = element.querySelector(".progress");
    if (place) render(progress && <Meter {...progress} />, place);
  }
}

function showDueNext(): void {
  const now = Date.now();
  const cards = dueNext(cardElements.map(cardOf), now);
  const due = cards.at(0)?.due;
  const place = document.getElementById("due-next");
  if (!place) return;
  place.hidden = !due;
  const links = cards.flatMap(({ title, href }, index) => [
    index > 0 && " and ",
    <a href={href}>{title}</a>,
  ]);
  render(
    due && (
      <>
        Due {timeLeft(due.ms - now)}: {links}, on {due.text}.
      </>
    ),
    place,
  );
}

function AllWork({ home }: { home: string }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState("");

  async function act(
    action: (allWork: typeof import("./all-work")) => Promise<string>,
  ): Promise<void> {
    try {
      // It holds the zip library and the notebook, which most visits never need.
      const allWork = await fetched(import("./all-work"));
      setMessage(await action(allWork));
    } catch (error) {
      setMessage((error as Error).message);
    }
    showProgress();
  }

  function openPicked(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    // It is cleared, so that picking the same file again counts as a change.
    input.value = "";
    if (file) void act(({ openAll }) => openAll(home, file));
  }

  return (
    <section aria-label="Your work">
      <div class="controls">
        <button onClick={() => act(({ downloadAll }) => downloadAll(home))}>
          Download all my work
        </button>
        <button onClick={() => picker.current?.click()}>Open</button>
        <span class="caption">
          Your work is in this browser only. These take it to another computer.
        </span>
        <input
          type="file"
          accept=".zip"
          hidden
          ref={picker}
          onChange={(event) => openPicked(event.currentTarget)}
        />
      </div>
      <div role="status">{message && <p class="hint">{message}</p>}</div>
    </section>
  );
}

function refresh(): void {
  showProgress();
  showDueNext();
}

// A page that comes back from the browser's history has missed the storage events.
for (const name of ["storage", "pageshow"]) addEventListener(name, refresh);
refresh();
const buttons = document.getElementById("all-work");
if (buttons) render(<AllWork home={buttons.dataset.home ?? ""} />, buttons);
