import { strToU8, unzipSync, zipSync } from "fflate";
import { dueNext, timeLeft } from "../src/browser/home/progress";
import { collectWork, restoreWork } from "../src/browser/home/transfer";
import { readWorkZip, writeWorkZip } from "../src/browser/home/work-zip";
import { functionOf, NAMES, Storage, visit } from "./browser";

const [NAME] = NAMES;
const codeIn = (storage) => visit(storage).store.gradedCells[0].code.text.value;

function computerWith(body) {
  const storage = new Storage();
  const [cell] = visit(storage).store.gradedCells;
  cell.code.write(functionOf(NAME, body));
  cell.scratch.write(`// ${body}`);
  return storage;
}

const downloadFrom = (storage) => writeWorkZip(collectWork([visit(storage)]));
const openIn = (storage, zip) => restoreWork([visit(storage)], readWorkZip(zip, "a.zip"), "a.zip");

test("Open brings the work, and keeps what it replaces in History", () => {
  const here = computerWith("return 'here';");
  expect(openIn(here, downloadFrom(computerWith("return 'there';")))).toContain("1 lesson");
  const { store, history } = visit(here);
  expect(codeIn(here)).toContain("there");
  expect(store.gradedCells[0].scratch.text.value).toContain("there");
  expect(history.versions.value[0].work[`code/${NAME}`]).toContain("'here'");
});

test("a zip that was unpacked, edited and zipped again gives the edit, and names what has no place", () => {
  const files = unzipSync(downloadFrom(computerWith("return 1;")));
  const edited = Buffer.from(files["lesson/lesson.ts"])
    .toString()
    .replace("return 1;", "return 2;");
  const again = zipSync({
    "my-work/gridbook-work.json": files["gridbook-work.json"],
    "my-work/lesson/lesson.ts": strToU8(edited),
    "my-work/gone/gone.ts": strToU8(""),
    "my-work/notes.txt": strToU8(""),
    "__MACOSX/my-work/._gridbook-work.json": strToU8(""),
  });
  const storage = new Storage();
  expect(openIn(storage, again)).toContain("no place for notes.txt and gone");
  expect(codeIn(storage)).toContain("return 2;");
});

test("a full browser keeps its own work, and says so", () => {
  const here = computerWith("return 'here';");
  here.leaveRoomFor(0);
  expect(openIn(here, downloadFrom(computerWith("return 'there';")))).toContain("no room");
  expect(codeIn(here)).toContain("'here'");
});

test.each([
  [strToU8("text"), "is not a zip"],
  [zipSync({ "lesson.ts": strToU8("") }), "did not come from"],
  [zipSync({ "gridbook-work.json": strToU8("{") }), "damaged gridbook-work.json"],
  [zipSync({ "gridbook-work.json": strToU8('{"version":2}') }), "newer version"],
])("another file is refused by name (%#)", (bytes, message) => {
  expect(() => readWorkZip(bytes, "a.zip")).toThrow(message);
});

test("what is due next is never past, and its time left is rounded down", () => {
  const cards = [5, 20, 20, 30].map((ms) => ({ due: { ms } }));
  expect(dueNext([...cards, {}], 10)).toEqual([cards[1], cards[2]]);
  expect(dueNext(cards, 40)).toEqual([]);
  expect([0.9, 47.9, 71].map((hours) => timeLeft(hours * 3_600_000))).toEqual([
    "within the hour",
    "in 47 hours",
    "in 2 days",
  ]);
});
