// No series of a student's steps loses a text, however little room the storage has.
import fc from "fast-check";
import { timeOf } from "../src/browser/history/versions";
import { asides, complain, notice } from "../src/browser/notice";
import { reset as resetCell, restore as restoreVersion } from "../src/browser/work/actions";
import { open as openFiles } from "../src/browser/work/open";
import { functionOf, NAMES, Storage, visit } from "./browser";

const [OWN, OTHER] = ["lesson", "other"].map((slug) => `gridbook/v2/course/${slug}/#`);

/** Each text that is written holds a mark of its own, by which it can be found again. */
const marksIn = (texts) => JSON.stringify(texts).match(/<\d+>/g) ?? [];

const under = (storage, prefix) =>
  Object.entries(storage).filter(([key]) => key.startsWith(prefix));
const isRun = ([, text]) => JSON.parse(text).reason === "Run";

/** The model: what the student knows, and may count on. */
class Student {
  marks = 0;
  /** The marks that a button has taken off the page. What is typed over is the student's own doing. */
  owed = new Set();
  /** Those downloaded or opened. */
  files = [];
  /** What Undo would take back, the latest last. */
  steps = [];
  wasTold = false;

  text(length) {
    return `// <${this.marks++}>${"x".repeat(length)}`;
  }
}

/** What holds after every step. */
function expectNothingLost(student, { page, storage }) {
  const history = under(storage, `${OWN}history/`);
  const findable = marksIn([page.history.currentWork(), history, student.files]);
  expect([...student.owed].filter((mark) => !findable.includes(mark))).toEqual([]);
  expect(storage[`${OTHER}code/f`]).toBe("// another lesson's");
  // What a Reset replaced in another lesson gives way to code, but never in silence.
  student.wasTold ||= asides.value.join().includes("made room");
  expect(`${OTHER}history/0` in storage || student.wasTold).toBe(true);

  // Code is never refused while Runs are taking up the room that it needs.
  const runs = [...history, ...under(storage, `${OTHER}history/`)].filter(isRun);
  if (page.storage.isUnsaved.value)
    expect(runs.flat().join("").length).toBeLessThan(
      JSON.stringify(page.history.currentWork()).length + 99,
    );
}

function command(name, argsArb, run) {
  return fc.tuple(...argsArb).map((args) => ({
    toString: () => `${name}(${args})`,
    check: () => true,
    async run(student, real) {
      const labels = () =>
        real.page.history.versions.value.map(({ time, reason }) => [time, reason]);
      const before = new Map(labels());
      await run(student, real, ...args);
      for (const [time, reason] of labels()) expect(reason).toBe(before.get(time) ?? reason);
      expectNothingLost(student, real);
    },
  }));
}

/** Presses a button that replaces texts. Gives what they were, unless it was refused. */
async function press(student, page, button) {
  const before = page.history.currentWork();
  try {
    await button();
  } catch (error) {
    complain(error);
  }
  if (notice.value?.text?.includes("Nothing was changed")) {
    expect(page.history.currentWork()).toEqual(before);
    return undefined;
  }
  const left = marksIn(page.history.currentWork());
  for (const mark of marksIn(before)) if (!left.includes(mark)) student.owed.add(mark);
  return before;
}

async function replace(student, page, subject, button) {
  notice.value = undefined;
  const before = await press(student, page, button);
  if (before) student.steps.push({ subject, before, after: page.history.currentWork() });
}

function edit(student, { page }, index, length) {
  page.store.gradedCells[index].code.write(functionOf(NAMES[index], student.text(length)));
}

async function reset(student, { page }, index) {
  const cell = page.store.gradedCells[index];
  if (cell.code.text.value !== cell.code.starter)
    await replace(student, page, NAMES[index], () => resetCell(page, cell));
}

async function undo(student, { page }) {
  const { subject, before, after } = student.steps.at(-1);
  const offer = notice.value;
  expect(offer.text).toContain(subject);
  const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  const replacesNothing =
    subject.endsWith("Task") && !(`code/${subject}` in page.history.currentWork());
  const wasEdited = changed.some((key) => page.history.currentWork()[key] !== after[key]);
  notice.value = undefined;
  if (await press(student, page, offer.undo)) {
    if (wasEdited) expect(notice.value.text).toMatch(/^Undone: [^]*?your later edits/);
    student.steps.pop();
    for (const key of changed) expect(page.history.currentWork()[key]).toBe(before[key]);
  } else {
    expect({ replacesNothing }).toEqual({ replacesNothing: false });
    expect(notice.value.undo).toBeDefined();
  }
}

function download(student, { page }) {
  student.files.push(page.store.file.value.source);
  page.store.noteDownload();
}

/** The page asks before it is left with anything unsaved. This student goes on regardless. */
function reload(student, real) {
  real.page.storage.sync();
  student.wasTold ||= asides.value.join().includes("made room");
  const before = real.page.history.currentWork();
  const wasWarned = real.page.storage.isUnsaved.value;
  real.page = visit(real.storage);
  student.steps = [];
  if (!wasWarned) expect(real.page.history.currentWork()).toMatchObject(before);
}

async function open(student, { page }, length) {
  const source = NAMES.slice(0, 3)
    .map((name) => functionOf(name, student.text(length)))
    .join("\n\n");
  student.files.push(source);
  await replace(student, page, "mine.ts", () => openFiles(page, [new File([source], "mine.ts")]));
}

async function restore(student, { page, storage }, choice, isWhole) {
  const version = page.history.versions.value[choice % page.history.versions.value.length];
  if (!version) return;
  const keys = isWhole ? Object.keys(page.history.defaults) : Object.keys(version.work).slice(0, 1);
  await replace(student, page, timeOf(version), () => restoreVersion(page, version, keys));
  if (isWhole && !storage.isLimited)
    expect(page.history.versions.value.map(({ time }) => time)).toContain(version.time);
}

function editInOlderRelease(student, real, index) {
  const text = functionOf(NAMES[index], student.text(0));
  try {
    real.storage.setItem(`gridbook/v1/lesson/code/${NAMES[index]}`, text);
  } catch {
    return;
  }
  reload(student, real);
  const work = real.page.history.currentWork();
  if (!Object.values(work).includes(text)) expect(asides.value.join()).toMatch(/older/);
}

const cellArb = fc.oneof(fc.nat(1), fc.nat(NAMES.length - 1));
const lengthArb = fc.constantFrom(0, 0, 40, 200);
const canUndo =
  (step) =>
  (student, real, ...args) =>
    notice.value?.undo && step(student, real, ...args);

const COMMANDS = [
  command("edit", [cellArb, lengthArb], edit),
  command("editAll", [lengthArb], (student, real, length) =>
    NAMES.forEach((_, index) => edit(student, real, index, length)),
  ),
  command("editScratch", [cellArb, lengthArb], (student, { page }, index, length) =>
    page.store.gradedCells[index].scratch.write(student.text(length)),
  ),
  command("run", [], (_, { page }) => page.runner.run()),
  command("reset", [cellArb], reset),
  command("resetAll", [], async (student, real) => {
    for (const index of NAMES.keys()) await reset(student, real, index);
  }),
  command("downloadResetUndo", [cellArb], async (student, real, index) => {
    download(student, real);
    await reset(student, real, index);
    expect(real.page.history.currentWork()).not.toHaveProperty([`code/${NAMES[index]}`]);
    await canUndo(undo)(student, real);
  }),
  command("undo", [], canUndo(undo)),
  command("undoTwice", [], async (student, real) => {
    for (let times = 0; times < 2; times++) await canUndo(undo)(student, real);
  }),
  command("open", [lengthArb], open),
  command("restore", [fc.nat(30), fc.boolean()], restore),
  command("download", [], download),
  command("reload", [], reload),
  command("editInOlderRelease", [cellArb], editInOlderRelease),
  command("leaveRoomFor", [fc.constantFrom(0, 0, 100, 2000, Infinity)], (_, { storage }, room) =>
    storage.leaveRoomFor(room),
  ),
];

function begin(otherRuns) {
  const storage = new Storage();
  storage.setItem(`${OTHER}code/f`, "// another lesson's");
  for (let time = 0; time <= otherRuns; time++) {
    const reason = time ? "Run" : "Before a Reset";
    const work = { "code/f": `${time}`.repeat(900) };
    storage.setItem(`${OTHER}history/${time}`, JSON.stringify({ reason, work }));
  }
  return { model: new Student(), real: { storage, page: visit(storage) } };
}

test("no series of steps loses a text, whatever room is left", async () => {
  const commandsArb = fc.commands(COMMANDS, { maxCommands: 30, size: "max" });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(0, 5), commandsArb, (otherRuns, commands) =>
      fc.asyncModelRun(() => begin(otherRuns), commands),
    ),
    { seed: 1, numRuns: 50 },
  );
});
