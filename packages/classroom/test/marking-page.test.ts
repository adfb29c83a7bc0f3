// Random series of a marker's actions on the page's store, over a real session and real files, while
// saves fail. After each, what the page shows as saved must be what is on the disk.
import fc from "fast-check";
import { MarkingStore } from "../src/marking/page/store";
import { marksOnDisk, RUBRIC, runOf, sessionOf } from "./marking-fixture";

const IDS = ["ann", "bo", "cy"];
const TEXTS = ["Use const", "'@' should be LIGHT_ON", "=1+1", 'Say "why";\nnot how', "Größe"];

/** The real page's store and server, with a connection between them that can be made to fail. */
class Page {
  out = runOf(IDS, RUBRIC);
  session = sessionOf(this.out, "kim");
  storage = new Map();
  /** What happens to each of the next requests. */
  faults = [];
  /** Set from another marker's change until this page next hears from the server. */
  isBehind = false;
  store;

  async load() {
    const server = {};
    for (const method of ["work", "savedMarks", "similar", "change"])
      server[method] = (...args) => this.request(method, JSON.parse(JSON.stringify(args)));
    const storage = {
      getItem: (key) => this.storage.get(key) ?? null,
      setItem: (key, value) => this.storage.set(key, value),
    };
    this.faults = [];
    this.store = new MarkingStore(server, await this.session.overview(), storage);
    await this.store.start();
    return this;
  }

  async request(method, args) {
    const fault = method === "similar" ? undefined : this.faults.shift();
    if (fault === "request lost") throw new Error(fault);
    const answer = await this.session[method](...args);
    if (fault === "answer lost") throw new Error(fault);
    if (method === "change" && args[0] === this.id) this.isBehind = false;
    return JSON.parse(JSON.stringify(answer));
  }

  get id() {
    return this.store.shown.value?.id;
  }

  get marked() {
    return this.store.shown.value.saved.marked;
  }

  ownComment(pick) {
    const own = this.marked.comments.filter(({ marker }) => marker === "kim");
    return own[pick % own.length];
  }

  commentsOnDisk(id = this.id) {
    return marksOnDisk(this.out)[id].filter(({ comment }) => comment);
  }

  countOnDisk(text, line, id = this.id) {
    return this.commentsOnDisk(id).filter((mark) => mark.comment === text && mark.line === line)
      .length;
  }

  placeAt(line) {
    return line ? { id: this.id, file: "sum.ts", line } : { id: this.id };
  }
}

/** The model is the points that the marker last typed, by student and item. */
function expectSavedToBeTrue(typedPoints, page) {
  if (page.store.status.value !== "Saved") return;
  const disk = marksOnDisk(page.out);
  const givenFor = (id, item) => disk[id].find((mark) => mark.item === item);

  for (const { id, item, points } of typedPoints.values())
    if (givenFor(id, item)?.marker !== "lee") expect(givenFor(id, item)?.points).toBe(points);
  if (page.isBehind) return;

  for (const item of page.marked.items) {
    const { text } = page.store.boxOf(item);
    const inBox = text ? Number(text.replace(",", ".")) : undefined;
    expect(inBox).toBe(givenFor(page.id, item.name)?.points);
  }
  expect(page.marked.comments.map(({ text, line }) => [text, line])).toEqual(
    page.commentsOnDisk().map(({ comment, line }) => [comment, line]),
  );
}

function command(name, parameters, act, isPossible = () => true) {
  return fc.record(parameters).map((values) => ({
    check: () => true,
    toString: () => `${name} ${JSON.stringify(values)}`,
    async run(typedPoints, page) {
      if (!isPossible(page)) return;
      await act(page, values, typedPoints);
      expectSavedToBeTrue(typedPoints, page);
    },
  }));
}

const text = fc.constantFrom(...TEXTS);
const pick = fc.nat(5);
const line = fc.constantFrom(2, 3, undefined);
const hasOwnComment = (page) => page.ownComment(0) !== undefined && !page.store.draft.value;

/** What each text in a box for points stands for. */
const POINTS = { "": undefined, "0": 0, "3": 3, "2,5": 2.5, "4.": 4, "99": undefined };

const typePoints = command(
  "type points",
  {
    item: fc.nat(1),
    texts: fc.array(fc.constantFrom(...Object.keys(POINTS)), { minLength: 1, maxLength: 2 }),
    movesOn: fc.boolean(),
  },
  async ({ store, id, marked }, { item: index, texts, movesOn }, typedPoints) => {
    const item = marked.items[index];
    // A quick marker waits for none of these.
    const actions = texts.map((each) => store.typePoints(id, item, each));
    if (movesOn) actions.push(store.move("next"));
    await Promise.all(actions);
    typedPoints.set(`${id} ${item.name}`, { id, item: item.name, points: POINTS[texts.at(-1)] });
  },
);

const comment = command(
  "comment",
  { text, line, leavesAtOnce: fc.boolean() },
  async (page, { text, line, leavesAtOnce }) => {
    const { store, id } = page;
    const before = page.countOnDisk(text, line);
    await store.startDraft(page.placeAt(line));
    store.typeDraft(text);
    await (leavesAtOnce ? store.move("next") : store.finishDraft());
    if (store.draft.value) {
      expect([page.id, store.draft.value.text]).toEqual([id, text]);
      await store.tryAgain();
    }
    const after = page.countOnDisk(text, line, id);
    expect(after).toBeLessThanOrEqual(before + 1);
    if (store.draft.value) expect(store.status.value).not.toBe("Saved");
    else expect(after).toBeGreaterThan(0);
  },
  (page) => !page.store.draft.value,
);

const edit = command(
  "edit",
  { pick, text: fc.constantFrom("", ...TEXTS), isOnlyHere: fc.boolean() },
  async (page, { pick, text, isOnlyHere }) => {
    const { store, isBehind } = page;
    const edited = page.ownComment(pick);
    const before = page.countOnDisk(edited.text, edited.line);
    const wasInStep = store.status.value === "Saved" && !isBehind;
    await store.startDraft(page.placeAt(edited.line), edited);
    store.typeDraft(text);
    await store.finishDraft(isOnlyHere);
    if (store.draft.value || text === edited.text) return;
    if (text) expect(page.commentsOnDisk().map(({ comment }) => comment)).toContain(text);
    if (wasInStep) expect(page.countOnDisk(edited.text, edited.line)).toBeLessThan(before);
  },
  hasOwnComment,
);

const remove = command(
  "remove twice",
  { pick, undoes: fc.boolean() },
  async (page, { pick, undoes }) => {
    const { store, id } = page;
    const onDisk = () => page.commentsOnDisk().map(({ comment, line }) => [comment, line]);
    const isSure = page.faults.length === 0 && store.status.value === "Saved";
    const before = onDisk();
    const removed = page.ownComment(pick);
    await Promise.all([store.remove(id, removed), store.remove(id, removed)]);
    expect(onDisk().length).toBeGreaterThanOrEqual(before.length - 1);
    if (isSure) expect(onDisk()).toHaveLength(before.length - 1);
    if (undoes) await store.restore(id, removed);
    if (undoes && isSure) expect(onDisk().sort()).toEqual(before.sort());
  },
  hasOwnComment,
);

const acceptOffer = command(
  "accept the offer",
  {},
  async (page) => {
    const { store } = page;
    const { reason, members } = store.offer.value.groups[0];
    const places = members.map(({ place }) => place);
    const onScreen = page.marked.comments.map(({ text }) => text);
    const before = places.map(({ id }) => page.commentsOnDisk(id).length);
    await store.answerOffer("copy", reason, places);
    places.forEach(({ id }, index) => {
      const marks = page.commentsOnDisk(id);
      if (marks.length === before[index]) return;
      const latest = marks.findLast(({ marker }) => marker === "kim");
      expect(onScreen).toContain(latest.comment);
    });
  },
  ({ store }) => store.offer.value?.groups.length > 0 && !store.draft.value,
);

const move = command(
  "move",
  { to: fc.constantFrom("next", "previous", "next unmarked") },
  ({ store }, { to }) => store.move(to),
);

const fail = command(
  "fail",
  { faults: fc.array(fc.constantFrom("request lost", "answer lost", undefined), { maxLength: 5 }) },
  (page, { faults }) => (page.faults = [...faults]),
);

const cancel = command("cancel", {}, ({ store }) => store.cancelDraft());

const reload = command(
  "reload",
  {},
  async (page) => {
    const { id } = page;
    await page.load();
    expect(page.id).toBe(id);
  },
  // The browser asks first if there is any.
  ({ store }) => !store.hasUnsavedWork.value,
);

const otherMarker = command(
  "another marker",
  { kind: fc.constantFrom("points", "comment", "reword"), from: text, to: text },
  async (page, { kind, from, to }) => {
    const place = page.placeAt(2);
    const change = { kind, item: "Names", points: "1", text: to, from, to, place };
    await sessionOf(page.out, "lee").change(page.id, change);
    page.isBehind = true;
  },
);

test("what the page shows as saved is what is on the disk", async () => {
  const often = [typePoints, comment, fail];
  const all = [...often, ...often, edit, remove, acceptOffer, move, cancel, reload, otherMarker];
  await fc.assert(
    fc.asyncProperty(fc.commands(all, { maxCommands: 30, size: "max" }), async (commands) => {
      const page = await new Page().load();
      const typedPoints = new Map();
      await fc.asyncModelRun(() => ({ model: typedPoints, real: page }), commands);

      // Once the faults are over, all that was typed is saved without being typed again.
      page.faults = [];
      await page.store.move("next");
      await page.store.move("next");
      expect(page.store.status.value).toBe("Saved");
      page.isBehind = false;
      expectSavedToBeTrue(typedPoints, page);
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe("an offer of a comment to others", () => {
  async function offered() {
    const page = await new Page().load();
    await page.store.startDraft(page.placeAt(2));
    page.store.typeDraft("Use const");
    await page.store.finishDraft();
    const places = page.store.offer.value.groups[0].members.map(({ place }) => place);
    const answer = (kind) => page.store.answerOffer(kind, "same code", places);
    return { page, store: page.store, answer };
  }

  test.each([true, false])("gives the edited text (saved first: %s)", async (isSaved) => {
    const { page, store, answer } = await offered();
    await store.startDraft(page.placeAt(2), page.ownComment(0));
    store.typeDraft("Prefer const");
    if (isSaved) await store.finishDraft();
    await answer("copy");
    expect(page.commentsOnDisk("bo")).toMatchObject([{ comment: "Prefer const", line: 2 }]);
  });

  test("goes when its comment is removed", async () => {
    const { page, store, answer } = await offered();
    await Promise.all([store.remove("ann", page.ownComment(0)), answer("copy")]);
    expect(store.offer.value).toBeUndefined();
    expect(page.commentsOnDisk("bo")).toEqual([]);
  });

  test("can be taken back", async () => {
    const { page, answer } = await offered();
    await answer("copy");
    await answer("uncopy");
    expect(IDS.map((id) => page.commentsOnDisk(id).length)).toEqual([1, 0, 0]);
  });
});

test("points that could not be saved stay flagged, and go with the next save", async () => {
  const page = await new Page().load();
  const [style, names] = page.marked.items;
  page.faults = Array(20).fill("request lost");
  await page.store.typePoints("ann", style, "5");
  expect(page.store.status.value).toBe("Not saved");

  page.faults = [];
  await page.store.typePoints("ann", names, "4");
  expect(page.store.status.value).toBe("Saved");
  expect(marksOnDisk(page.out).ann.map(({ points }) => points)).toEqual([5, 4]);
});
