// Underlines what the language service objects to, and the line on which the last Run went wrong.
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { textOf, type Message } from "@gridbook/common";
import { effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { isProven, type Sheet } from "../store";
import { service, type Setting } from "./extensions";
import type { Complaint } from "./service";

export interface Underlining {
  sheet: Sheet;
  setting: ReadonlySignal<Setting>;
  fault: ReadonlySignal<Message | undefined>;
  /** Is given the first error, for whoever has no pointer to hover with. */
  remark: Signal<string | undefined>;
}

/** In ms. A line is a syntax error for as long as it is being typed, so those wait for a real rest. */
const [PAUSE, REST] = [120, 1000];

export function underline(view: EditorView, { sheet, setting, fault, remark }: Underlining): void {
  const found = signal<{ text: string; complaints: Complaint[] }>({ text: "", complaints: [] });

  effect(() => {
    const [where, text, ask] = [setting.value, sheet.text.value, service.value?.ask];
    const isRight = isProven(sheet);
    if (!ask) return;
    let isWanted = true;
    async function check(isResting: boolean): Promise<void> {
      const all = text === sheet.starter ? [] : await ask!.complaints(where).catch(() => []);
      if (!isWanted) return;
      const own = all
        .map((each) => ({ ...each, from: each.from - where.offset, to: each.to - where.offset }))
        .filter(({ from }) => from >= 0 && from <= text.length)
        // Red says that something is wrong, and the checks have found otherwise.
        .map((each): Complaint =>
          isRight && !each.isSyntax ? { ...each, severity: "warning" } : each,
        );
      // The compiler misreads code that has a syntax error.
      const slips = own.filter(({ isSyntax }) => isSyntax);
      const complaints = slips.length === 0 ? own : isResting ? slips : [];
      found.value = { text, complaints };
      const error = complaints.find(({ severity }) => severity === "error");
      if (isResting || own.length === 0) remark.value = error && remarkOn(error);
    }
    const remarkOn = ({ isSyntax, from, message }: Complaint): string =>
      isSyntax ? message : `Line ${where.line + view.state.doc.lineAt(from).number}: ${message}`;
    const timers = [setTimeout(check, REST, true)];
    if (view.hasFocus) timers.push(setTimeout(check, PAUSE, false));
    return () => {
      isWanted = false;
      timers.forEach(clearTimeout);
    };
  });

  effect(() => {
    const [{ text, complaints }, { at } = {}] = [found.value, fault.value];
    const message = textOf(fault.value);
    const { doc } = view.state;
    const diagnostics: Diagnostic[] = (text === doc.toString() ? complaints : []).map((each) => ({
      ...each,
      to: Math.min(each.to, doc.length),
    }));
    const line = at?.file === setting.peek().file ? at.line - setting.peek().line : 0;
    if (line >= 1 && line <= doc.lines && !diagnostics.some((each) => each.message === message)) {
      const { to, text: code } = doc.line(line);
      const from = to - code.trimStart().length;
      diagnostics.push({ from, to, severity: "error", message });
    }
    view.dispatch(setDiagnostics(view.state, diagnostics));
  });
}
