// Brings a lesson's page to life. The editors and the grader load only when they are wanted.
import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import { Button } from "./button";
import type { NotebookData } from "./cells";
import { connectDemos } from "./demos";
import { cellElement, pageElement } from "./elements";
import { lazyGrader } from "./lazy-client";
import { type StoredNotebook, openNotebook } from "./stored-notebook";
import { complain, fetched, sayAside } from "./notice";
import { showStatusMarks } from "./status-marks";
import { Toolbar } from "./toolbar";

/** A removal reloads the page. A visit that begins this soon after one is that reload. */
const JUST_REMOVED_MS = 10_000;

function start(): void {
  const data: NotebookData = JSON.parse(pageElement("notebook").dataset.notebook ?? "");
  const notebook = openNotebook(data, window, lazyGrader(data));
  keepStorageInStep(notebook);
  connectDemos(notebook);
  mountToolbar(notebook);
  mountRemoval(notebook);
  fillPlaceholders(notebook);
  for (const cell of notebook.store.gradedCells) showStatusMarks(cell);
  loadEditorsWhenNear(notebook);
  loadTerminalsWhenWanted(notebook);
}

function keepStorageInStep({ storage }: StoredNotebook): void {
  // A page that comes back from the browser's history has missed the storage events.
  for (const name of ["storage", "pageshow", "pagehide"])
    addEventListener(name, () => storage.sync());
  addEventListener("beforeunload", (event) => {
    if (storage.isUnsaved.value) event.preventDefault();
  });
}

function mountToolbar(notebook: StoredNotebook): void {
  const bar = pageElement("notebook");
  render(<Toolbar notebook={notebook} />, bar);
  // So that nothing is scrolled to a place behind the toolbar, however tall a notice makes it.
  const { style } = document.documentElement;
  new ResizeObserver(() => style.setProperty("--toolbar", `${bar.offsetHeight}px`)).observe(bar);
}

function mountRemoval(notebook: StoredNotebook): void {
  async function showDialog(): Promise<void> {
    const { showRemoval } = await fetched(import("./work/remove"));
    await showRemoval(notebook);
  }
  const button = <Button label="Remove my work from this browser" action={showDialog} />;
  render(button, pageElement("leaving"));

  const removedAt = Number(notebook.storage.entries.value.removed);
  if (Date.now() - removedAt < JUST_REMOVED_MS)
    sayAside("Your work was removed from this browser.");
}

/** A cell's placeholder is what is read until the editors load, and what is printed. */
function fillPlaceholders({ store }: StoredNotebook): void {
  for (const { about, code } of store.cells) {
    const placeholder = cellElement(about.name)?.querySelector("pre");
    if (!placeholder) continue;
    effect(() => {
      placeholder.textContent = code.text.value;
    });
  }
}

function loadEditorsWhenNear(notebook: StoredNotebook): void {
  whenNear("[data-cell]", () => {
    fetched(import("./cell"))
      .then(({ mountCells }) => mountCells(notebook))
      .catch(complain);
  });
}

/** It is wanted once it or a cell nears the screen, or the student has any code for it to play. */
function loadTerminalsWhenWanted(notebook: StoredNotebook): void {
  const isNear = signal(false);
  whenNear("[data-cell], [data-terminal]", () => (isNear.value = true));
  const hasCode = (): boolean =>
    notebook.store.cells.some(({ code }) => code.text.value !== code.starter);
  computed(() => isNear.value || hasCode()).subscribe((isWanted) => {
    if (isWanted) mountTerminals(notebook).catch(complain);
  });
}

async function mountTerminals(notebook: StoredNotebook): Promise<void> {
  const { Terminal } = await fetched(import("./terminal"));
  for (const element of document.querySelectorAll("[data-terminal]"))
    render(<Terminal notebook={notebook} />, element);
}

/** Calls `action` once, when the first of these elements nears the screen. */
function whenNear(selector: string, action: () => void): void {
  function onIntersection(entries: IntersectionObserverEntry[]): void {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    action();
  }
  const observer = new IntersectionObserver(onIntersection, { rootMargin: "500px" });
  for (const element of document.querySelectorAll(selector)) observer.observe(element);
}

start();
