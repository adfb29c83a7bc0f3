// What a marker's session makes of the marks, and of the class.
import { withMarkingOrder, isInShare } from "../src/marks/shares";
import { folderWith } from "./fixture";
import { marksOnDisk, RUBRIC, runOf, sessionOf, SUM, write, writeRun } from "./marking-fixture";

const at = (line) => ({ file: "sum.ts", line });
const commentOn = (session, id, line, text) =>
  session.change(id, { kind: "comment", text, place: { id, ...at(line) } });
const copy = (session, id, text, ids) =>
  session.change(id, { kind: "copy", text, places: ids.map((each) => ({ id: each, ...at(2) })) });

test("a confirmed comment keeps its quotation, until and after the work changes again", async () => {
  const out = runOf(["ann"], RUBRIC);
  await commentOn(sessionOf(out, "kim"), "ann", 2, "Use const");
  const quoted = { placeInWords: "line 2 in an earlier version (let total = 0;)" };

  for (const source of [`// Second\n${SUM}`, `// Third\n${SUM}`]) {
    const session = sessionOf(writeRun(out, { ann: { source } }, RUBRIC), "kim");
    expect((await session.savedMarks("ann")).marked.staleBy).toEqual(["kim"]);
    const { saved } = await session.change("ann", { kind: "confirm" });
    expect(saved.marked).toMatchObject({ staleBy: [], comments: [quoted] });
  }
});

test("with no rubric, a student who only got a copied comment is marked once opened", async () => {
  const session = sessionOf(runOf(["ann", "bo", "cy"]), "kim");
  await commentOn(session, "ann", 2, "Use const");
  expect((await copy(session, "ann", "Use const", ["bo", "cy"])).saved.done).toEqual(["ann"]);
  expect((await session.savedMarks("bo")).awaitsOpening).toBe(true);
  expect((await session.change("bo", { kind: "opened" })).saved.done).toEqual(["ann", "bo"]);
});

test("a comment that reached another share leads its author there, to confirm or remove it", async () => {
  const out = runOf(["ann", "bo"]);
  const kim = sessionOf(out, "kim", [1, 2]);
  const { students } = await kim.overview();
  const own = students.find((each) => each.isInShare).id;
  const other = students.find((each) => !each.isInShare).id;
  await commentOn(kim, own, 2, "Use const");
  await copy(kim, own, "Use const", [other]);
  expect(await kim.savedMarks(other)).toMatchObject({
    elsewhere: [{ id: other, isStale: false }],
    awaitsOpening: false,
  });

  writeRun(out, { [own]: { source: SUM }, [other]: { source: `// New\n${SUM}` } });
  const again = sessionOf(out, "kim", [1, 2]);
  const { elsewhere, marked } = await again.savedMarks(other);
  expect(elsewhere).toEqual([{ id: other, isStale: true }]);
  await again.change(other, { kind: "remove", key: marked.comments[0].key });
  expect(marksOnDisk(out)[other]).toEqual([]);
});

test("a rewording reaches a comment from a computer whose clock is ahead", async () => {
  const out = runOf(["ann"]);
  write(out, "marks/lee.csv", "id,comment,time\nann,Use const,2999-01-01T00:00:00.000Z");
  const change = { kind: "reword", from: "Use const", to: "Prefer const", place: { id: "ann" } };
  await sessionOf(out, "kim").change("ann", change);
  expect(marksOnDisk(out).ann).toMatchObject([{ marker: "lee", comment: "Prefer const" }]);
});

test("a stray file is listed, and stops no marking", async () => {
  const out = runOf(["ann"]);
  write(out, "marks/lee.xlsx", "");
  const { saved } = await commentOn(sessionOf(out, "kim"), "ann", 2, "Use const");
  expect(saved.marked.comments).toHaveLength(1);
  expect(saved.faults).toEqual([expect.stringContaining("lee.xlsx is not read")]);
});

describe("those who fail in the same way", () => {
  const failure = { kind: "value", words: [], call: "sum([2, 3])", values: { yours: "3" } };
  const OTHER_STYLE = "export function sum(list) {\n  const last = list.at(-1);\n  return last;\n}";

  async function placeForBo(found, source = OTHER_STYLE) {
    const students = {
      ann: { source: SUM, check: { failure } },
      bo: { source, check: { failure, ...found } },
    };
    const session = sessionOf(writeRun(folderWith(), students), "kim");
    const groups = await session.similar({ id: "ann", ...at(3) }, "Add them up");
    const [{ place }] = groups.find(({ reason }) => reason === "same failure").members;
    return { place, session };
  }

  test.each([
    ["nothing", {}],
    ["only where a value was made", { clues: [{ kind: "origin", at: at(2) }] }],
  ])("get the comment on the function, if %s is known", async (_, found) => {
    const { place, session } = await placeForBo(found);
    expect(place).toEqual({ id: "bo", functionName: "sum" });
    await commentOn(session, "ann", 3, "Add them up");
    await session.change("ann", { kind: "copy", text: "Add them up", places: [place] });
    const [comment] = (await session.savedMarks("bo")).marked.comments;
    expect([comment.line, comment.placeInWords]).toEqual([undefined, "sum"]);
  });

  test.each([
    ["an experiment found it", { suspect: { at: at(2) } }, OTHER_STYLE, 2],
    ["it cannot mean what it says", { clues: [{ kind: "slip", at: at(3) }] }, OTHER_STYLE, 3],
    ["the code is alike", {}, SUM.replace("\n", "\n\n"), 4],
  ])("get it on a line if %s", async (_, found, source, line) => {
    expect((await placeForBo(found, source)).place).toEqual({ id: "bo", ...at(line) });
  });
});

describe("shares", () => {
  const classOf = (size) =>
    Object.fromEntries(Array.from({ length: size }, (_, id) => [`s${id}`, { saved: "report" }]));
  const shareOf = (students, share) =>
    Object.keys(students).filter((key) => isInShare(students[key], share));

  test("are even, and stay so without moving anyone when late work comes", () => {
    const first = withMarkingOrder({ ...classOf(20), s20: {} });
    const later = withMarkingOrder(classOf(26), first);
    for (const own of [1, 2]) {
      const before = shareOf(first, [own, 2]).filter((key) => first[key].saved);
      expect(before).toHaveLength(10);
      expect(shareOf(later, [own, 2])).toHaveLength(13);
      expect(shareOf(later, [own, 2])).toEqual(expect.arrayContaining(before));
    }
  });

  test("of a run that stored no order are the same after the next run", () => {
    const old = classOf(20);
    expect(withMarkingOrder(classOf(26), old)).toMatchObject(withMarkingOrder(old, old));
  });
});
