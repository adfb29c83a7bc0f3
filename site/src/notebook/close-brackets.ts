// Closes brackets as they are opened.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { EditorView, keymap } from "@codemirror/view";

/** After Enter the added } is a line further down. A beginner types their own, and would have two. */
const overtypeBrace = EditorView.inputHandler.of((view, from, to, typed) => {
  const { doc } = view.state;
  const [line, text] = [doc.lineAt(from), doc.toString()];
  const closer = /^\s*\}/.exec(text.slice(to));
  const isBalanced = text.split("{").length === text.split("}").length;
  if (typed !== "}" || from !== to || line.text.trim() || !closer || !isBalanced) return false;
  const blank = Math.min(line.length + 1, line.from);
  const changes = { from: line.to - blank, to: line.to };
  view.dispatch({ changes, selection: { anchor: to + closer[0].length - blank } });
  return true;
});

export const closing = [overtypeBrace, closeBrackets(), keymap.of(closeBracketsKeymap)];
