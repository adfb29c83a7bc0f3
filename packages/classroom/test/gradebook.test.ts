import { RIGHT, run, work, WRONG } from "./fixture";

const CANVAS = {
  "doe_11_1_lights-out.ts": WRONG,
  "roe_12_2_essay.pdf": "%PDF",
  "poe_14_3_lights-out.ts": WRONG,
  "guest_99_4_lights-out.ts": WRONG,
};
const HEAD = "Student,ID,Section,Lights Out (7)\n";
const moodle = (folders) =>
  Object.fromEntries(
    Object.entries(folders).map(([name, score]) => [
      `${name}_assignsubmission_file_/lights-out.ts`,
      work(score),
    ]),
  );

/** In `book`, <93> is an empty cell that should come to hold 93. */
async function expectFilled(files, book, { named, encoding } = {}) {
  const result = await run(files, Buffer.from(book.replace(/<.*?>/g, ""), encoding), named);
  expect(result.csv).toBe(book.replace(/[<>]/g, "").replaceAll("\r", ""));
  return result;
}

describe("Canvas", () => {
  test("an export that was saved through Excel", async () => {
    const { rows, brief } = await expectFilled(
      CANVAS,
      `\ufeffStudent;ID;SIS Login ID;Section;Quiz (1);HW 2: Lights Out (7);Current Score
    Points Possible;;;;5,00;10,00;(read only)
Doé, J;11;jd;A;4,50;<9,3>;90
Roe, R;12;rr;A;;7,50;80
Moe, M;13;mm;A;;;
Poe, P;14;pp;A;;EX;
`.replaceAll("\n", "\r\n"),
      { named: "HW 2" },
    );
    expect(rows.filter(({ doubt }) => doubt)).toMatchObject([
      { id: "99", doubt: "Not in the gradebook." },
    ]);
    expect(brief).toContainEqual(["13", "Moe, M", "in the gradebook, but not in the download"]);
  });

  test("folders are matched by login, and a missing column is added", async () => {
    const book = 'Student,ID,SIS Login ID,Section\n"Doe, J",11,jd,A\n';
    expect((await run({ "JD/lights-out.ts": WRONG }, book)).csv).toBe(
      'Student,ID,SIS Login ID,Section,Lights Out\n"Doe, J",11,jd,A,93\n',
    );
  });

  test("the points after a sort, and an id that lost its zeros", () =>
    expectFilled(
      { "0011/lights-out.ts": WRONG },
      `Student,ID,SIS User ID,SIS Login ID,Section,Lights Out (7)
A,1,,,,
B,2,,,,
Doe,3,11,,,<9.3>
Points Possible,,,,,10
`,
    ));

  test("a thousand points", () =>
    expectFilled({ "d_1_2_x.ts": work(10) }, `${HEAD}Points Possible,,,"1,000"\nD,1,A,<100>\n`));

  test("headers in another language, under a title", async () => {
    const book = (score) =>
      `Étudiant;Identifiant;Groupe;Lights Out (7)\nPoints possibles;;;20\nDoe;11;A;${score}\n`;
    expect((await run(CANVAS, `Notes, automne\n\n${book("")}`)).csv).toBe(book("18,6"));
  });

  test("a name in two columns, a cell with a word, and a student on two rows", async () => {
    const { brief, notes } = await expectFilled(
      CANVAS,
      "LastName,FirstName,ID,Section,Lights Out (7)\nDoe,J,11,A,<93>\nDoe,J,11,B,<93>\nPoe,P,14,A,N/A\n",
    );
    expect(brief.filter(([id]) => id === "11")).toEqual([["11", "Doe, J", 93]]);
    expect(notes).toContain('Poe, P is marked "N/A", and stays so.');
  });

  test("a file name with two readings is settled by the name, or not at all", async () => {
    const { doubts } = await expectFilled(
      { "team_1_101_9001_lights-out.ts": RIGHT, "doej_11_1_2027_lights-out.ts": WRONG },
      `${HEAD}Ann,1,A,\nBo,101,A,\n"Doe, J",11,A,<93>\n`,
    );
    expect(doubts).toEqual(["The name team_1_101_9001_lights-out.ts could mean user 1 or 101."]);
  });

  test("one person's name with another's id", async () => {
    const { doubts } = await expectFilled({ "bo_1_2_x.ts": RIGHT }, `${HEAD}Ann,1,A,\nBo,5,A,\n`);
    expect(doubts).toEqual(["The file has the name of Bo, but the id of Ann."]);
  });

  test("a Blackboard username that no receipt confirms", async () => {
    const { doubts } = await expectFilled(
      { "HW_j_doe_attempt_2026-09-04-21-03-57_lights-out.ts": RIGHT },
      "Student,ID,SIS Login ID,Section,Lights Out (7)\nDoe,1,doe,A,\n",
    );
    expect(doubts).toEqual([expect.stringContaining("doe or j_doe")]);
  });
});

describe("Moodle", () => {
  const TEAMS = moodle({ "Team A_12": 100, "Team B_11": 93 });

  test.each([
    "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Ann,Team A,<100>,100\nParticipant 12,Bo,Team B,<93>,100\nParticipant 13,Cy,Team B,<93>,100\n",
    "Identifier,Status,Group,Grade,Maximum Grade\nParticipant 11,Done,Team A,<100>,100\nParticipant 12,Done,Team B,<93>,100\n",
    "ID,Status,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in11,Ja,Team A,<100>,100\nTeilnehmer/in12,Ja,Team B,<93>,100\n",
  ])("a group's grade goes to its members, not to whoever has its id (%#)", (book) =>
    expectFilled(TEAMS, book),
  );

  test("without the groups, no grade is entered", async () => {
    const book = "Identifier,Grade,Maximum Grade\nParticipant 11,,100\nParticipant 12,,100\n";
    expect((await expectFilled(TEAMS, book)).doubts[0]).toContain('no group is named "Team A"');
  });

  test.each([
    ["Team A-Ann Lee", "Ann Lee", "<93>"],
    ["Zoe Muller", "Zoë Müller", "<93>"],
    ["Ann Lee", '"Lee, Ann"', "<93>"],
    ["Ann Lee", "Lee Ann M.", "<93>"],
    ["Ann Lee", '"Lee, Bo"', ""],
    ["Participant", "", "<93>"],
    ["山田", "田中", ""],
  ])("the folder %s, and the name %j", (folder, name, cell) =>
    expectFilled(
      moodle({ [`${folder}_11`]: 93 }),
      `Identifier,Full name,Grade,Maximum Grade\nParticipant 11,${name},${cell},100\n`,
    ),
  );

  test("a group is not taken for a person whose name ends its own", () =>
    expectFilled(
      moodle({ "Blue-Lee_11": 93 }),
      "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Lee,Red,,100\n",
    ));

  test("a Japanese worksheet", () =>
    expectFilled(moodle({ 山田_11: 93 }), "ID,氏名,評点,最大評点\n参加者11,山田,<9.3>,10.000\n"));

  test("a worksheet in Windows-1252", () =>
    expectFilled(
      moodle({ José_21: 93 }),
      `Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 21,José,<46.5>,50.00,-
Participant 22,Ann,40.00,50.00,-
`,
      { encoding: "latin1" },
    ));
});

test.each([
  ["20 MB", () => HEAD + "x".repeat(20e6)],
  ["100,000 rows", () => HEAD + "A,1,A,\n".repeat(100_000)],
])("a gradebook of more than %s is refused", async (limit, bookOf) => {
  await expect(run(CANVAS, bookOf())).rejects.toThrow(`has more than ${limit}`);
});

test.each([
  ["Student,ID,Section,Lights Out A (1),Lights Out B (2)\n", "Choose one with --column"],
  ["Student,ID,Section,Lights Out Quiz (1)\nDoe,11,A,3\n", "it has grades already"],
  ["Student;ID;Section;Lights Out (1)\nPoints Possible;;;1.000\nD;1;A;\n", "as a plain number"],
  ["ID,Naam,Cijfer,Schaal\nDeelnemer 1,Ann,,Goed\n", "Name the grade column with --column"],
  ["Identifier,Grade,Maximum grade\nParticipant 1,,\n", "as a plain number"],
  ["name,mark\na,1\n", "neither a Canvas gradebook export"],
  ["PK\x03\x04", "Save it as CSV"],
])("%j is refused", async (book, message) => {
  await expect(run(CANVAS, book)).rejects.toThrow(message);
});
