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
import { hoverTooltip, keymap, type EditorView } from "@codemirror/view";
import { signal, type ReadonlySignal } from "@preact/signals";
import { wrap, type Remote } from "comlink";
import { render } from "preact";
import type { Place } from "../cells";
import { notice } from "../notice";
import { data } from "../store";
import type { Description, Service, Subject } from "./service";

/** The code that an editor's text is a part of, and where in it. */
export type Setting = Subject & Place;

/** Set once it is ready. */
export const service = signal<{ ask: Remote<Service> } | undefined>(undefined);
let waking: Promise<void> | undefined;

/** Starts the service. If that fails, the next focus tries again. */
export function wakeLanguage(): Promise<void> {
  return (waking ??= new Promise<void>((resolve, reject) => {
    const worker = new Worker(data.languageUrl);
    const fail = (): void => (worker.terminate(), reject());
    worker.onerror = (event): void => (event.preventDefault(), fail());
    const remote = wrap<Service & { start: (url: string) => void }>(worker);
    remote.start(data.checksUrl).then(() => resolve(void (service.value = { ask: remote })), fail);
  }).catch(() => (waking = undefined)));
}

function card({ signature, paragraphs }: Description): HTMLElement {
  const dom = Object.assign(document.createElement("div"), { className: "description" });
  render(
    <>
      <pre>{signature}</pre>
      {paragraphs.map((text) =>
        text.startsWith("```") ? (
          <pre>{text.replace(/^```.*\n|\n```$/g, "")}</pre>
        ) : (
          <p>
            {text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}
          </p>
        ),
      )}
    </>,
    dom,
  );
  return dom;
}

export function languageHelp(setting: ReadonlySignal<Setting>): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const word = context.matchBefore(/[\w$]*/)!;
    const isMember = context.state.sliceDoc(word.from - 1, word.from) === ".";
    // A loop's one-letter variable needs no list.
    const isWanted = context.explicit || isMember || /^\D./.test(word.text);
    const [where, ask] = [setting.peek(), service.peek()?.ask];
    if (!ask || !isWanted) return null;
    const at = where.offset + context.pos;
    const entries = await ask.completions(where, at).catch(() => []);
    const fitting = entries.filter(({ label }) => label.startsWith(word.text));
    if (!context.explicit && fitting.length === 1 && fitting[0].label === word.text) return null;
    const options = entries.map((entry) => ({
      ...entry,
      info: () => ask.detail(where, at, entry.label).then((found) => (found ? card(found) : null)),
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

  return [
    Prec.highest(
      keymap.of([
        { key: "Enter", run: passEnter },
        { key: "Tab", run: acceptCompletion },
      ]),
    ),
    autocompletion({ override: [complete], icons: false, filterStrict: true }),
    hoverTooltip(
      async (_view, pos) => {
        const where = setting.peek();
        const found = await service.peek()?.ask.describe(where, where.offset + pos);
        return found ? { pos, above: true, create: () => ({ dom: card(found) }) } : null;
      },
      { hideOnChange: true },
    ),
  ];
}

export async function format(view: EditorView): Promise<void> {
  await wakeLanguage();
  const { doc } = view.state;
  const changes = await service.peek()?.ask.format(doc.toString());
  if (!changes)
    notice.value = { text: "The formatter did not load. Check your connection, and try again." };
  else if (view.state.doc === doc) view.dispatch({ changes, userEvent: "format" });
}
