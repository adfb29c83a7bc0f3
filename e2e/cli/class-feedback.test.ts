// What goes back to students, and what the instructor learns of the class.
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import path from "node:path";
import {
  ASSIGNMENTS,
  folderWith,
  gradeText,
  gridbook,
  PAGE_SLUG,
  pageReference,
  reference,
  textOf,
  UNCHECKED,
  variant,
  zipOf,
} from "../helpers";
import { gradeAgain, gradeClass } from "./class-helpers";

const returned = (cwd) =>
  Object.fromEntries(
    Object.entries(unzipSync(readFileSync(path.join(cwd, "out/return.zip")))).map(
      ([name, bytes]) => [name, Buffer.from(bytes)],
    ),
  );

test("Canvas gets each student's own code back, with clues on their lines and no line moved", () => {
  const source = variant({
    toggleOneLight: 'console.log("*/ \\u2028 `"); board[row][col] = !board[row][col];',
  });
  const { cwd, said, read } = gradeClass(
    {
      "in/leeann_LATE_1_11_lights-out.ts": source,
      "in/leeann_LATE_1_12_notes.pdf": "%PDF",
      "in/wubo_2_13_work.zip": zipOf({ "lights-out.ts": `${reference()}// Bo's own` }),
      "in/ohcy_3_14_work.pdf": "%PDF",
      "in/vidi_4_15_linked.ts": "export function toggleLights() {}",
    },
    "in",
  );
  const files = returned(cwd);
  expect(Object.keys(files)).toEqual([
    "leeann_LATE_1_11_lights-out.ts",
    "vidi_4_15_my-linked.ts",
    "wubo_2_13_work.zip",
  ]);
  expect(said).toMatch(/Not in return.zip.*ohcy/);
  expect(Buffer.from(unzipSync(files["wubo_2_13_work.zip"])["feedback.html"]).toString()).toContain(
    "Bo's own",
  );

  const back = files["leeann_LATE_1_11_lights-out.ts"].toString();
  expect(back).not.toContain("Bo's own");
  source
    .trimEnd()
    .split("\n")
    .forEach((line, at) => expect(back.split("\n")[at].slice(0, line.length)).toBe(line));
  expect(back).toMatch(/\/\/ Lights Out: 93\/100, late[^]*Failed: flips a light only/);
  expect(gradeText(back).stdout).toMatch(/93\/100/);
  expect(read("feedback/1.html")).toMatch(
    /class="noted"[^>]*>console.log[^<]*<\/pre><p><code>toggleOneLight[^<]*<\/code>: On line \d+, <code>board\[row\]/,
  );
  expect(read("feedback/1.html")).not.toMatch(/<details(?! open)/);
});

test("an empty file, and a syntax error, are each said once", () => {
  const broken = variant({ main: "let moves = ;" });
  const { cwd, read } = gradeClass(
    { "in/a_1_8_lights-out.ts": "", "in/b_2_9_lights-out.ts": broken },
    "in",
  );
  const [empty, back] = Object.values(returned(cwd)).map(
    (text) => String(text).split("= Feedback =")[1],
  );
  expect(empty).toMatch(/0\/100\s+\/\/\s+\/\/ The file is empty. .*\s+$/);
  expect(back.match(/Failed: /g).length).toBeGreaterThan(1);
  expect(back.match(/let moves = ;/g)).toHaveLength(1);
  expect(read("feedback/2.html").match(/<details/g)).toHaveLength(1);
});

test("Moodle gets a page for each participant, and one for a group without any member's adjustment", () => {
  const { cwd } = gradeClass(
    {
      "in/Team_A_7_assignsubmission_file/lights-out.ts": UNCHECKED,
      "in/Cy Oh_3_assignsubmission_file_/lights-out.ts": reference(),
      "book.csv":
        "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,Ann Lee,Team A,,100\nParticipant 2,Bo Wu,Team A,,100\nParticipant 3,Cy Oh,,,100\n",
      "out/adjustments.csv": "id,points,comment\n1,1,Private to Ann\n3,1,Private to Cy\n",
    },
    ...["in", "--gradebook", "book.csv"],
  );
  const files = returned(cwd);
  expect(Object.keys(files)).toEqual(
    ["Cy Oh_3", "Team A_7"].map((name) => `${name}_assignsubmission_file_/feedback.html`),
  );
  const [own, shared] = Object.values(files).map(String);
  expect(own).toContain("Private to Cy");
  expect(shared).toContain("93/100");
  expect(shared).not.toMatch(/Private|Ann Lee|Bo Wu|Cy Oh/);
  expect(gradeAgain(cwd, "in").said).toMatch(/lacks: Ann Lee.*give --gradebook again/);
});

test("in Canvas, no entry that a group may read has a member's adjustment", () => {
  const { cwd, said, read } = gradeClass(
    {
      "in/leeann_1_900_lights-out.ts": UNCHECKED,
      "in/wubo_2_900_lights-out.ts": UNCHECKED,
      "in/theowls_3_901_lights-out.ts": "export function toggleLights() {}",
      "in/vodi_4_902_lights-out.ts": "export function main() {}",
      "book.csv":
        'Student,ID,Section,Lights Out (7)\n"Lee, Ann",1,A,\n"Wu, Bo",2,A,\n"Oh, Cy",3,A,\n"Vo, Di",4,A,\n',
      "out/adjustments.csv": "id,points,comment\n2,-20,Private\n3,1,Private\n4,1,Private\n",
    },
    ...["in", "--gradebook", "book.csv"],
  );
  const files = Object.entries(returned(cwd));
  expect(files.map(([name, text]) => [name.split("_")[0], text.includes("Private")])).toEqual([
    ["leeann", false],
    ["theowls", false],
    ["vodi", true],
    ["wubo", false],
  ]);
  expect(String(files[3][1])).toContain("Lights Out: 93/100");
  expect(said).toMatch(/send these their pages \(2\) - Oh, Cy.* - Wu, Bo/);
  expect(said).toContain("Oh, Cy (3) has an adjustment, and a file that may be a group's");
  expect(read("feedback/2.html")).toContain("Private");
  expect(read("alike.html")).toContain("Nothing stands out");
});

test("what to reteach groups by behaviour, hint or no hint, and blank files say what they are", () => {
  const hyphens = (count, index) =>
    "\n".repeat(index) +
    variant({
      printBoard: `println("     1  2  3  4");
      board.forEach((row${index}, at) => println("  " + (at + 1) + row${index}.map((on) => (on ? "  @" : "  .")).join("")));
      println(${index % 2 ? `"-".repeat(${count})` : `"${"-".repeat(count)}"`});`,
    });
  const sources = [
    ...[0, 1, 2].map((index) => hyphens(14, index)),
    ...[
      UNCHECKED,
      `\n${UNCHECKED}`,
      hyphens(13, 0),
      "",
      textOf(ASSIGNMENTS, "lights-out/lights-out.ts"),
    ],
  ];
  const { read, said } = gradeClass(
    Object.fromEntries(sources.map((text, at) => [`in/s${at}/lights-out.ts`, text])),
    "in",
  );
  const cards = read("index.html")
    .split('class="card group"')
    .slice(1)
    .map((card) => card.split("</details>")[0]);
  const membersOf = (card) =>
    card
      .split('class="members"')[1]
      .match(/(?<=>)s\d/g)
      .join();
  expect(cards.map(membersOf)).toEqual(["s0,s1,s2", "s3,s4", "s5"]);
  expect(cards[0]).toMatch(/3 students<\/strong> in <code>printBoard[^]*yours[^]*row0/);
  expect(said).toMatch(/s6: lights-out.ts is empty.*s7: lights-out.ts is the starter/);
});

test("one mistake in a helper of four functions is one card, with a hint or without", () => {
  const drawing = (line) =>
    reference("game-of-life").replace("world[row][col] = picture[row][col]", line);
  const swapped = drawing("world[col][row] = picture[row][col]");
  const skipping = drawing("if (row !== 2) world[row][col] = picture[row][col]");
  const cwd = folderWith({ "in/a.ts": swapped, "in/b.ts": skipping });
  gridbook(["grade-class", "game-of-life", "in", "--out", "out"], { cwd });
  const summaries = textOf(cwd, "out/index.html").match(/1 student<\/strong>.*?<\/summary>/g);
  // Two of the four patterns are their own mirror images.
  expect(summaries.map((summary) => summary.match(/<code>/g).length).sort()).toEqual([2, 4]);
});

test("a feedback page shows the student's web page, in a frame that runs nothing", () => {
  const cwd = folderWith({
    "in/ann/index.html": pageReference("index.html").replace("<h1>", '<h1 onclick="steal()">'),
    "in/ann/style.css": pageReference("style.css"),
    "in/ann/game.js": pageReference("game.js"),
  });
  expect(gridbook(["grade-class", PAGE_SLUG, "in", "--out", "out"], { cwd }).status).toBe(0);
  const [frame] = /<iframe[^]*?<\/iframe>/.exec(textOf(cwd, "out/feedback/ann.html"));
  expect(frame).toContain(' sandbox="allow-same-origin" ');
  expect(frame).toContain("light-3-3");
  expect(frame).not.toMatch(/steal|&lt;script/);
});
