// What the marking page holds, and its talk with the server.
import { batch, computed, signal } from "@preact/signals";
import type { Api, Change, Offer, Place, Session, State, Work } from "../protocol";

type Student = Session["students"][number];

const STOPPED =
  "The mark command has stopped. Start it again, and open its new address. All that was saved before is safe.";

export async function ask<Name extends keyof Api>(
  name: Name,
  ...args: Parameters<Api[Name]>
): Promise<Awaited<ReturnType<Api[Name]>>> {
  const response = await fetch(name, { method: "POST", body: JSON.stringify(args) }).catch(
    () => undefined,
  );
  if (!response || response.status === 403) throw new Error(STOPPED);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const session = signal<Session | undefined>(undefined);
export const shown = signal<(Work & { id: string }) | undefined>(undefined);
export const state = signal<State | undefined>(undefined);
export const hidesNames = signal(sessionStorage.getItem("hides names") === "true");
/** The comment that is being written: a new one at a place, or one that is there, by its key. */
export const draft = signal<(Place & { text: string; key?: string; from?: string }) | undefined>(
  undefined,
);
/** The others whom a comment may fit. */
export const offered = signal<(Place & { text: string; offers: Offer[] }) | undefined>(undefined);
export const unsaved = signal(0);
export const trouble = signal("");

hidesNames.subscribe((hides) => sessionStorage.setItem("hides names", `${hides}`));

/** With names hidden, their order must not give them away. */
export const mine = computed(() => {
  const all = session.value?.students.filter(({ isMine }) => isMine) ?? [];
  return hidesNames.value ? all.sort((a, b) => a.alias.localeCompare(b.alias)) : all;
});

const byId = computed(() => new Map(session.value?.students.map((each) => [each.id, each])));

export function labelOf(id: string): string {
  const { name, alias } = byId.value.get(id) as Student;
  return hidesNames.value ? alias : name && name !== id ? `${name} (${id})` : id;
}

/** One at a time, so that answers come in the order of what was done. */
let queue: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<void>, lead = ""): Promise<boolean> {
  const done = queue.then(work).then(
    () => true,
    (error: Error) => ((trouble.value = lead + error.message), false),
  );
  return (queue = done) as Promise<boolean>;
}

/** Gives whether it was saved. */
export async function save(change: Change): Promise<boolean> {
  const { id } = shown.value!;
  unsaved.value++;
  const isSaved = await inTurn(async () => {
    const next = await ask("change", id, change);
    if (shown.value!.id === id) state.value = next;
    trouble.value = "";
  }, "Not saved. ");
  unsaved.value--;
  return isSaved;
}

export function offer(place: Place, text: string): Promise<void> {
  return ask("offers", place, text).then(
    (offers) => void (shown.value!.id === place.id && (offered.value = { ...place, text, offers })),
    (error: Error) => void (trouble.value = error.message),
  );
}

/** The draft stays if it could not be saved. `isOnlyHere` keeps a rewording from the others who have it. */
export async function finishDraft(isOnlyHere = false): Promise<boolean> {
  const written = draft.value;
  if (!written) return true;
  const { id, file, line, key, from } = written;
  const text = written.text.trim();
  draft.value = undefined;
  if (!text || text === from) return true;
  const isSaved = await save(
    from === undefined
      ? { kind: "comment", text, places: [{ id, file, line }] }
      : { kind: "reword", from, to: text, key: isOnlyHere ? key : undefined },
  );
  if (!isSaved) draft.value = written;
  else if (line && from === undefined) void offer({ id, file, line }, text);
  return isSaved;
}

export async function open(id: string): Promise<void> {
  if (!(await finishDraft())) return;
  await inTurn(async () => {
    const [work, marks] = await Promise.all([ask("work", id), ask("state", id)]);
    batch(() => {
      [shown.value, state.value, offered.value] = [{ ...work, id }, marks, undefined];
    });
  });
}

/** Round the end of the list, and past those who are done if `skipsDone`. */
export async function move(step: number, skipsDone = false): Promise<void> {
  await queue;
  const [all, done] = [mine.value, new Set(skipsDone ? state.value?.done : [])];
  const at = all.findIndex(({ id }) => id === shown.value?.id);
  const next = all
    .map((_, gap) => all.at((at + step * (gap + 1)) % all.length)!)
    .find(({ id }) => !done.has(id));
  if (next) await open(next.id);
}

export async function start(): Promise<void> {
  await inTurn(async () => {
    session.value = await ask("session");
    state.value = await ask("state", session.value.students[0].id);
  });
  await move(1, true);
  if (!shown.value) await move(1);
}
