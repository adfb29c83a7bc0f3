// The one script that a reading loads on arrival. The rest comes when an example is used.
import type { NotebookData } from "../cells";
import { pageElement } from "../elements";
import { prefixOf } from "../work/keys";
import { examplesOnPage } from "./examples";

const { page = "", readings = "" } = pageElement("floating").dataset;
const data: NotebookData = JSON.parse(readings);
const examples = examplesOnPage(page);

async function use(index: number, action?: string): Promise<void> {
  try {
    const { mountExample } = await import("./example-view");
    mountExample(data, examples, index, action);
  } catch {
    const caption = examples[index].element.querySelector(".number");
    if (caption) caption.textContent = "That did not load. Check your connection, and reload.";
  }
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(prefixOf(data) + key);
  } catch {
    // Storage is switched off.
    return null;
  }
}

for (const [index, { element, key, text }] of examples.entries()) {
  for (const button of element.querySelectorAll<HTMLElement>("[data-action]"))
    button.addEventListener("click", () => use(index, button.dataset.action));
  // An edit counts for the examples below it, so it must be in sight.
  if ((storedText(key) ?? text) !== text) void use(index);
}
