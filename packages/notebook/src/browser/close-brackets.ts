// Closes brackets as they are opened.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { EditorView, keymap } from "@codemirror/view";

/**
 * After Enter, the } that was added is a line further down. A beginner types their own on the blank
 * line above it, and would have two. So that keystroke takes the blank line away, and steps over the }.
 */
const overtypeBrace = EditorView.inputHandler.of((view, from, to, typed) => {
  const { doc } = view.state;
  const line = doc.lineAt(from);
  if (typed !== "}" || from !== to || line.text.trim()) return false;

  const text = doc.toString();
  const upToBrace = /^\s*\}/.exec(text.slice(to))?.[0];
  const isBalanced = text.split("{").length === text.split("}").length;
  if (!upToBrace || !isBalanced) return false;

  const blankLength = Math.min(line.length + 1, line.from);
  view.dispatch({
    changes: { from: line.to - blankLength, to: line.to },
    selection: { anchor: to + upToBrace.length - blankLength },
  });
  return true;
});

export const bracketClosing = [overtypeBrace, closeBrackets(), keymap.of(closeBracketsKeymap)];
