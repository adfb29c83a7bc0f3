// The code blocks that model/examples.ts has marked in a page.
import type { Block } from "@gridbook/source";
import { checksumOf } from "../work/checksum";

export interface PageExample extends Block {
  element: HTMLElement;
  /** Where an edit of it is stored. It goes by the text, so it holds when the author adds a block above. */
  key: string;
}

export function examplesOnPage(page: string): PageExample[] {
  const examples: PageExample[] = [];
  for (const element of document.querySelectorAll<HTMLElement>(".example[data-code]")) {
    const text = element.dataset.code ?? "";
    const language = element.dataset.language === "ts" ? "ts" : "js";
    const twins = examples.filter((each) => each.text === text).length;
    examples.push({ element, text, language, key: `try/${page}/${checksumOf(text)}-${twins}` });
  }
  return examples;
}
