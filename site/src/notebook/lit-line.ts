// Lights the player's current line in an editor.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

const setLight = StateEffect.define<DecorationSet>();

export const lighting = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (light, { effects, changes }) =>
    effects.find((effect) => effect.is(setLight))?.value ?? light.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** `line` counts from the editor's first. One that is not in this editor puts the light out. */
export function lightLine(view: EditorView, line: number, isKey = false): void {
  const { doc } = view.state;
  if (line < 1 || line > doc.lines) {
    if (view.state.field(lighting).size > 0)
      view.dispatch({ effects: setLight.of(Decoration.none) });
    return;
  }
  const { from } = doc.line(line);
  const light = Decoration.line({ class: isKey ? "lit-line key" : "lit-line" });
  view.dispatch({ effects: setLight.of(Decoration.set(light.range(from))) });
  // CodeMirror's own scrolling would move the page too, and the player's buttons with it.
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(from, view.state.doc.length)),
    write({ top, bottom }, { scrollDOM }): void {
      const { scrollTop, clientHeight } = scrollDOM;
      if (top < scrollTop || bottom + view.documentPadding.top > scrollTop + clientHeight)
        scrollDOM.scrollTop = (top + bottom - clientHeight) / 2;
    },
  });
}
