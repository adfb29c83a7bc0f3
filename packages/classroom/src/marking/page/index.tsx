// The marking page: a student's code beside the rubric and the checks' results.
import "@gridbook/widgets/widgets.css";
import "../../pages/report.css";
import "./page.css";
import { render, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Results } from "../../pages/results";
import { server } from "./client";
import { Code } from "./code";
import { Header } from "./header";
import { handleKey } from "./keys";
import type { StudentProps } from "./props";
import { Rubric } from "./rubric";
import { MarkingStore } from "./store";

function Page({ store }: { store: MarkingStore }): JSX.Element {
  const shown = store.shown.value;
  const faults = shown?.saved.faults ?? [];
  return (
    <>
      <Header store={store} />
      {faults.length > 0 && (
        <details class="hint">
          <summary>{`grade-class will stop at the marks until these are mended (${faults.length})`}</summary>
          {faults.map((fault) => (
            <p>{fault}</p>
          ))}
        </details>
      )}
      {store.list.share.value.length === 0 && <p>Nobody is in this share.</p>}
      {shown && <Student key={shown.id} store={store} shown={shown} />}
    </>
  );
}

function Student({ store, shown }: StudentProps): JSX.Element {
  const { report } = shown.work;
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <main
      data-student={store.list.hidesNames.value ? undefined : shown.id}
      onClickCapture={ignoreSecondClick}
    >
      <Code store={store} shown={shown} />
      <div class="side">
        <Rubric store={store} shown={shown} />
        {report.functions.length > 0 && (
          <h2>{`The checks gave ${report.score} of ${report.maxScore}`}</h2>
        )}
        <Results report={report} />
      </div>
    </main>
  );
}

/** The first click of a double click moves the buttons, so the second would land on another one. */
function ignoreSecondClick(event: MouseEvent): void {
  const isOnButton = (event.target as HTMLElement).closest("button");
  if (isOnButton && event.detail > 1) event.stopPropagation();
}

async function start(): Promise<void> {
  const store = new MarkingStore(server, await server.overview(), sessionStorage);
  addEventListener("keydown", (event) => handleKey(store, event));
  addEventListener("beforeunload", (event) => {
    if (store.hasUnsavedWork.value) event.preventDefault();
  });
  await store.start();
  render(<Page store={store} />, document.body);
}

start().catch((error: Error) => render(<p>{error.message}</p>, document.body));
