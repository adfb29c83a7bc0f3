import { printable } from "@gridbook/common";
import { Prose } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { linesOf, MAX_LINES } from "../../pages/listing";
import { remarksByLine } from "../../pages/remarks";
import { Comments, isAt } from "./comments";
import { draft, finishDraft, offered, shown, state } from "./store";

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  j: 1,
  ArrowUp: -1,
  k: -1,
  PageDown: 20,
  PageUp: -20,
};

/** The lines of all the files are one list of buttons, with one tab stop. */
export function Code(): JSX.Element {
  const { id, files, report } = shown.value!;
  const names = Object.keys(files);
  const [stop, setStop] = useState({ file: names[0], line: 1 });
  const remarks = useMemo(() => names.map((name) => remarksByLine(report, name)), [report]);
  const busy = [draft.value, offered.value, ...state.value!.marked.comments];

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const all = [...event.currentTarget.querySelectorAll<HTMLElement>(".line")];
    const at = all.indexOf(event.target as HTMLElement);
    if (at < 0 || !Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    all[Math.max(0, Math.min(at + STEPS[event.key], all.length - 1))].focus();
  }

  return (
    <section aria-label="Code" onKeyDown={onKeyDown}>
      {names.map((file, index) => (
        <>
          <h2>{file}</h2>
          <div class="code">
            {linesOf(files[file])
              .slice(0, MAX_LINES)
              .map((text, above) => {
                const place = { id, file, line: above + 1 };
                const own = remarks[index].get(place.line);
                return (
                  <>
                    <button
                      class={own ? "line noted" : "line"}
                      data-line={place.line}
                      tabIndex={isAt(stop, place) ? 0 : -1}
                      onFocus={() => setStop(place)}
                      onClick={async () =>
                        (await finishDraft()) && (draft.value = { ...place, text: "" })
                      }
                    >
                      {printable(text.replaceAll("\t", "    ")) || " "}
                    </button>
                    {own?.map((remark) => (
                      <p>
                        <Prose words={remark} />
                      </p>
                    ))}
                    {busy.some((each) => isAt(each, place)) && <Comments place={place} />}
                  </>
                );
              })}
          </div>
        </>
      ))}
    </section>
  );
}
