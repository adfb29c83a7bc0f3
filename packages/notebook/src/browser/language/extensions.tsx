// Completion, hover and formatting in an editor. Without the language service, each does nothing.
import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  selectedCompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { Prec, type Extension } from "@codemirror/state";
import { hoverTooltip, keymap, type EditorView, type Tooltip } from "@codemirror/view";
import type { ReadonlySignal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { Place } from "../cells";
import { notice } from "../notice";
import type { LanguageClient } from "./client";
import type { Description, Subject } from "./service";

/** The code that an editor's text is a part of, and where in it. */
export type Setting = Subject & Place;

export function languageHelp(
  setting: ReadonlySignal<Setting>,
  language: LanguageClient,
): Extension {
  const keys = keymap.of([
    { key: "Enter", run: passEnter },
    { key: "Tab", run: acceptCompletion },
  ]);
  return [
    Prec.highest(keys),
    autocompletion({
      override: [(context) => complete(context, setting.peek(), language)],
      icons: false,
      filterStrict: true,
    }),
    hoverTooltip((_view, pos) => describeAt(pos, setting.peek(), language), { hideOnChange: true }),
  ];
}

export async function format(view: EditorView, language: LanguageClient): Promise<void> {
  await language.start();
  const { doc } = view.state;
  const changes = await language.ready.peek()?.service.format(doc.toString());
  if (!changes)
    notice.value = { text: "The formatter did not load. Check your connection, and try again." };
  // The changes would land in the wrong places if the student has typed meanwhile.
  else if (view.state.doc === doc) view.dispatch({ changes, userEvent: "format" });
}

async function complete(
  context: CompletionContext,
  setting: Setting,
  language: LanguageClient,
): Promise<CompletionResult | null> {
  const service = language.ready.peek()?.service;
  const word = context.matchBefore(/[\w$]*/);
  if (!service || !word) return null;
  const isMember = context.state.sliceDoc(word.from - 1, word.from) === ".";
  // A loop's one-letter variable needs no list.
  const isWanted = context.explicit || isMember || /^\D./.test(word.text);
  if (!isWanted) return null;

  const at = setting.offset + context.pos;
  const entries = await service.completions(setting, at).catch(() => []);
  const fitting = entries.filter(({ label }) => label.startsWith(word.text));
  const isWhole = fitting.length === 1 && fitting[0].label === word.text;
  if (isWhole && !context.explicit) return null;

  const options = entries.map((entry) => ({
    ...entry,
    async info(): Promise<HTMLElement | null> {
      const description = await service.detail(setting, at, entry.label);
      return description ? card(description) : null;
    },
  }));
  return { from: word.from, options };
}

/** Enter after a word that is already whole is meant to end the line. */
function passEnter(view: EditorView): boolean {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  if (word && selectedCompletion(state)?.label === state.sliceDoc(word.from, word.to))
    closeCompletion(view);
  return false;
}

async function describeAt(
  pos: number,
  setting: Setting,
  language: LanguageClient,
): Promise<Tooltip | null> {
  const description = await language.ready.peek()?.service.describe(setting, setting.offset + pos);
  if (!description) return null;
  return { pos, above: true, create: () => ({ dom: card(description) }) };
}

function card({ signature, paragraphs }: Description): HTMLElement {
  const element = document.createElement("div");
  element.className = "description";
  render([<pre>{signature}</pre>, ...paragraphs.map(paragraphOf)], element);
  return element;
}

/** Of a doc comment's Markdown, only code is drawn as such. */
function paragraphOf(text: string): JSX.Element {
  if (text.startsWith("```")) return <pre>{text.replace(/^```.*\n|\n```$/g, "")}</pre>;
  // Every second part was between backticks.
  const parts = text.split(/`([^`]+)`/);
  return <p>{parts.map((part, index) => (index % 2 ? <code>{part}</code> : part))}</p>;
}
