// Lights the player's current line in an editor.
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const lighting = new Compartment();

/** `line` counts from the editor's first. One that is not in this editor puts the light out. */
export function lightLine(view: EditorView, line: number, isKey = false): void {
  const { doc } = view.state;
  if (line < 1 || line > doc.lines) return view.dispatch({ effects: lighting.reconfigure([]) });
  const { from } = doc.line(line);
  const light = Decoration.line({ class: isKey ? "lit-line key" : "lit-line" });
  const decorations = EditorView.decorations.of(Decoration.set(light.range(from)));
  view.dispatch({ effects: lighting.reconfigure(decorations) });
  scrollEditorTo(view, from);
}

/** CodeMirror's own scrolling would move the page too, and the player's buttons with it. */
function scrollEditorTo(view: EditorView, position: number): void {
  view.requestMeasure({
    read(): { top: number; bottom: number; height: number } {
      const { top, bottom } = view.lineBlockAt(Math.min(position, view.state.doc.length));
      return { top, bottom, height: heightInSight(view) };
    },
    write({ top, bottom, height }, { scrollDOM }): void {
      const isAbove = top < scrollDOM.scrollTop;
      const isBelow = bottom + view.documentPadding.top > scrollDOM.scrollTop + height;
      if (isAbove || isBelow) scrollDOM.scrollTop = (top + bottom - height) / 2;
    },
  });
}

/** The toolbar may cover the foot of a tall editor. */
function heightInSight({ scrollDOM }: EditorView): number {
  const { top, height } = scrollDOM.getBoundingClientRect();
  const toolbar = document.getElementById("notebook");
  const room = toolbar ? toolbar.getBoundingClientRect().top - top : 0;
  return room > 0 ? Math.min(height, room) : height;
}
