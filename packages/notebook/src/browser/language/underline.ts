// Underlines what the language service objects to, and the line on which the last Run went wrong.
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { textOf, type Message } from "@gridbook/common";
import { effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { SavedText, WorkStore } from "../store";
import type { LanguageClient } from "./client";
import type { Setting } from "./extensions";
import type { Complaint } from "./service";

export interface Underlining {
  saved: SavedText;
  store: WorkStore;
  language: LanguageClient;
  setting: ReadonlySignal<Setting>;
  /** What went wrong in the last Run. */
  fault: ReadonlySignal<Message | undefined>;
  /** Is given the first error, for whoever has no pointer to hover with. */
  remark: Signal<string | undefined>;
}

/** What the language service said of one version of an editor's text. */
interface Checked {
  text: string;
  complaints: Complaint[];
}

const PAUSE_MS = 120;
/** A line is a syntax error for as long as it is being typed, so those wait for a real rest. */
const REST_MS = 1000;

export function underline(view: EditorView, options: Underlining): void {
  const checked = signal<Checked>({ text: "", complaints: [] });
  effect(() => checkSoon(view, options, checked));
  effect(() => {
    const { doc } = view.state;
    const { text, complaints } = checked.value;
    const current = text === doc.toString() ? complaints : [];
    const diagnostics: Diagnostic[] = current.map((each) => ({
      ...each,
      to: Math.min(each.to, doc.length),
    }));
    const fault = faultIn(doc, options.setting.peek(), options.fault.value);
    const isNew = fault && diagnostics.every(({ message }) => message !== fault.message);
    if (isNew) diagnostics.push(fault);
    view.dispatch(setDiagnostics(view.state, diagnostics));
  });
}

/** Gives the way to call the checks off, which `effect` does at the next edit. */
function checkSoon(
  view: EditorView,
  { saved, store, language, setting: settingSignal, remark }: Underlining,
  checked: Signal<Checked>,
): (() => void) | undefined {
  const setting = settingSignal.value;
  const text = saved.text.value;
  const isProven = store.isProven(saved);
  const service = language.ready.value?.service;
  if (!service) return undefined;
  let isCalledOff = false;

  const check = async (isResting: boolean): Promise<void> => {
    const all = text === saved.starter ? [] : await service.complaints(setting).catch(() => []);
    if (isCalledOff) return;
    const own = complaintsWithin(all, setting.offset, text).map((each) =>
      // Red says that something is wrong, and the checks have found otherwise.
      isProven && !each.isSyntax ? asWarning(each) : each,
    );
    const complaints = worthShowing(own, isResting);
    checked.value = { text, complaints };

    const error = complaints.find(({ severity }) => severity === "error");
    if (isResting || own.length === 0)
      remark.value = error && describe(error, view.state.doc, setting);
  };

  const timers = [setTimeout(check, REST_MS, true)];
  if (view.hasFocus) timers.push(setTimeout(check, PAUSE_MS, false));
  return () => {
    isCalledOff = true;
    timers.forEach(clearTimeout);
  };
}

/** Those that are in this editor's part of the file, with their places counted from its start. */
function complaintsWithin(all: Complaint[], offset: number, text: string): Complaint[] {
  return all
    .map((each) => ({ ...each, from: each.from - offset, to: each.to - offset }))
    .filter(({ from }) => from >= 0 && from <= text.length);
}

const asWarning = (complaint: Complaint): Complaint => ({ ...complaint, severity: "warning" });

/** The compiler misreads code that has a syntax error, so nothing else is shown beside one. */
function worthShowing(complaints: Complaint[], isResting: boolean): Complaint[] {
  const syntaxErrors = complaints.filter(({ isSyntax }) => isSyntax);
  if (syntaxErrors.length === 0) return complaints;
  return isResting ? syntaxErrors : [];
}

/** A syntax error's message names its line already. */
function describe({ isSyntax, from, message }: Complaint, doc: Text, setting: Setting): string {
  return isSyntax ? message : `Line ${setting.line + doc.lineAt(from).number}: ${message}`;
}

function faultIn(doc: Text, setting: Setting, fault?: Message): Diagnostic | undefined {
  if (fault?.at?.file !== setting.file) return undefined;
  const line = fault.at.line - setting.line;
  if (line < 1 || line > doc.lines) return undefined;
  const { to, text } = doc.line(line);
  return { from: to - text.trimStart().length, to, severity: "error", message: textOf(fault) };
}
