// The top of the marking page: which student, how far the marking is, and whether all is saved.
import type { JSX } from "preact";
import type { ListedStudent } from "../protocol";
import { SHORTCUTS } from "./keys";
import type { MarkingStore } from "./store";

interface Props {
  store: MarkingStore;
}

export function Header({ store }: Props): JSX.Element {
  const { list } = store;
  return (
    <header>
      <div class="controls">
        <h1>{store.overview.title}</h1>
        <button onClick={() => store.move("previous")}>Previous</button>
        <StudentPicker store={store} />
        <button onClick={() => store.move("next")}>Next</button>
        <button
          class="primary"
          disabled={list.unmarked.value.size === 0}
          onClick={() => store.move("next unmarked")}
        >
          Next unmarked
        </button>
        <label>
          <input
            type="checkbox"
            checked={list.hidesNames.value}
            onChange={() => list.toggleNames()}
          />
          Hide names
        </label>
        <Progress store={store} />
      </div>
      <Shortcuts />
      {store.error.value && <Failure store={store} />}
    </header>
  );
}

function StudentPicker({ store }: Props): JSX.Element {
  const { list } = store;
  const unmarked = list.unmarked.value;
  const option = ({ id, isInShare }: ListedStudent): JSX.Element => {
    const tick = isInShare && !unmarked.has(id) ? " ✓" : "";
    const reminder = !isInShare && unmarked.has(id) ? " – look again" : "";
    return <option key={id} value={id}>{`${list.labelOf(id)}${tick}${reminder}`}</option>;
  };

  async function choose(select: HTMLSelectElement): Promise<void> {
    await store.open(select.value);
    // If that student could not be opened, the list must not go on naming them.
    select.value = store.shown.value?.id ?? "";
  }

  return (
    <select
      aria-label="Student"
      value={store.shown.value?.id ?? ""}
      onChange={(event) => choose(event.currentTarget)}
    >
      {list.share.value.map(option)}
      {list.elsewhere.value.length > 0 && (
        <optgroup label="In other shares, with marks of yours">
          {list.elsewhere.value.map(option)}
        </optgroup>
      )}
    </select>
  );
}

function Progress({ store }: Props): JSX.Element {
  const { marker, share } = store.overview;
  const students = store.list.share.value;
  const done = new Set(store.shown.value?.saved.done);
  const marked = students.filter(({ id }) => done.has(id)).length;
  const whose = share ? ` in share ${share}` : "";
  return (
    <span class="caption progress">
      {`${marked} of ${students.length} marked${whose} · ${marker} · `}
      <span role="status">{store.status.value}</span>
    </span>
  );
}

function Shortcuts(): JSX.Element {
  const hint = (key: string, does: string): JSX.Element => (
    <span>
      <kbd>{key}</kbd> {does}
    </span>
  );
  return (
    <p class="caption keys">
      {[...SHORTCUTS].map(([key, { does }]) => hint(key, does))}
      {hint("↑↓", "line")}
      {hint("Enter", "comment on it")}
    </p>
  );
}

/** It names the points that are waiting, because their student may no longer be on the screen. */
function Failure({ store }: Props): JSX.Element {
  const waiting = store.unsavedPoints.value.map(
    ({ id, item, points }) => `${store.list.labelOf(id)}, ${item}: ${points ?? "no mark"}`,
  );
  return (
    <div class="says wrong controls">
      <p role="alert">
        {store.error.value}
        {waiting.length > 0 && <span>{` Still to be saved: ${waiting.join("; ")}.`}</span>}
      </p>
      {store.canTryAgain.value && <button onClick={() => store.tryAgain()}>Try again</button>}
    </div>
  );
}
