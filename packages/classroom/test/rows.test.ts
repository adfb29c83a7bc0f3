// Generated classes, with ids and names that collide as often as they can.
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { run, work } from "./fixture";

const NAMES = "Ann Lee|Zoë Müller|Zoe Muller|山田|田中|Bo_1|2024|Lee|Li-Lee|Cy 3|Team 1".split("|");
const TEAMS = "Team 1|Team_1|Team 11|Team 1.1|Team_2|Équipe|7|Ann Lee|Red|Blue-Lee".split("|");
const LOGINS = "doe j_doe j_roe roe a_1 1 zoë lee li_lee".split(" ");
const numbers = (count) => Array.from({ length: count }, (_, at) => at + 1);
const SIZE = 6;

const some = (values) => fc.shuffledSubarray(values, { minLength: SIZE, maxLength: SIZE });
const each = (value) => fc.array(value, { minLength: SIZE, maxLength: SIZE });
const seldom = fc.nat(7).map((roll) => roll === 3);

const classes = fc
  .record({
    id: some(numbers(12)),
    sis: some(numbers(24)),
    login: some(LOGINS),
    name: each(fc.constantFrom(...NAMES)),
    team: each(fc.nat(2)),
    attachment: each(fc.integer({ min: 1, max: 12 })),
    file: each(fc.constantFrom("lights-out.ts", "a.ts", "lights_out_2.ts", "3_lights-out.ts")),
    isDropped: each(seldom),
    isAbsent: each(seldom),
    teamNames: some(TEAMS),
    teamIds: some(numbers(12)),
  })
  .map(({ teamNames, teamIds, ...columns }) =>
    numbers(SIZE).map((score, at) => ({
      ...Object.fromEntries(Object.entries(columns).map(([key, values]) => [key, values[at]])),
      score,
      teamName: teamNames[columns.team[at]],
      teamId: teamIds[columns.team[at]],
    })),
  );

const canvasBook = (header) => ({
  header: [...header, "Lights Out (7)", "Current Score"],
  row: (p) => [p.name, p.id, p.sis, p.login, "A", "", ""],
});
const CANVAS = canvasBook(["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]);
const FRENCH = canvasBook(["Étudiant", "Identifiant", "SIS", "Connexion", "Groupe"]);

function moodleBook({ isBlind, hasGroups, isEnglish = true }) {
  const kept = (cells) => cells.filter((_, at) => [!isBlind, true, hasGroups][at - 1] !== false);
  const header = ["Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade"];
  return {
    header: kept(isEnglish ? header : ["ID", "氏名", "状態", "グループ", "評点", "最大評点"]),
    row: (p) =>
      kept([`${isEnglish ? "Participant " : "参加者"}${p.id}`, p.name, "-", p.teamName, "", 100]),
  };
}

const inCanvas = (name, p) => ({
  [`${name.toLowerCase().replace(/[^\p{L}\p{N}_]/gu, "")}_${p.id}_${p.attachment}_${p.file}`]: work(
    p.score,
  ),
});
const inMoodle = (name, id, p) => ({
  [`${name.replaceAll("_", " ")}_${id}_assignsubmission_file/${p.file}`]: work(p.score),
});
const inFolder = (id, p) => ({ [`${id}/${p.file}`]: work(p.score) });
const asTeam = (p) => inMoodle(p.teamName, p.teamId, p);

/** The gradebook, one person's files, and whether a team shares its score. */
const LAYOUTS = {
  Canvas: [CANVAS, (p) => inCanvas(p.name, p)],
  "Canvas in French": [FRENCH, (p) => inCanvas(p.name, p)],
  "Canvas groups": [CANVAS, (p) => inCanvas(p.teamName, p), true],
  Moodle: [moodleBook({ hasGroups: false }), (p) => inMoodle(p.name, p.id, p)],
  "blind Moodle": [
    moodleBook({ isBlind: true, hasGroups: false, isEnglish: false }),
    (p) => inMoodle("参加者", p.id, p),
  ],
  "Moodle groups": [moodleBook({ hasGroups: true }), asTeam, true],
  "blind Moodle groups": [moodleBook({ isBlind: true, hasGroups: true }), asTeam, true],
  "Japanese Moodle groups": [moodleBook({ hasGroups: true, isEnglish: false }), asTeam, true],
  "older Moodle groups": [
    moodleBook({ hasGroups: true }),
    (p) => inMoodle(`${p.teamName}-${p.name}`, p.id, p),
    true,
  ],
  Blackboard: [
    CANVAS,
    (p) => ({
      [`HW_1_${p.login}_attempt_2026-09-04-21-03-57.txt`]: `Name: ${p.name} (${p.login})`,
      [`HW_1_${p.login}_attempt_2026-09-04-21-03-57_${p.file}`]: work(p.score),
    }),
  ],
  Gradescope: [
    CANVAS,
    (p, all) => ({
      ...inFolder(`submission_${p.id}`, p),
      "submission_metadata.yml": JSON.stringify(
        Object.fromEntries(
          all.map(({ id, sis }) => [`submission_${id}`, { ":submitters": [{ ":sid": sis }] }]),
        ),
      ),
    }),
  ],
  "folders by login": [CANVAS, (p) => inFolder(p.login, p)],
  "folders by student number": [CANVAS, (p) => inFolder(p.sis, p)],
};

test.each(Object.keys(LAYOUTS))("%s: no score reaches another's row", async (layout) => {
  const [{ header, row }, filesOf, isShared] = LAYOUTS[layout];
  let due = 0;
  let reached = 0;
  const property = fc.asyncProperty(classes, async (everyone) => {
    const people = everyone.map((p) => (isShared ? { ...p, score: p.team + 1 } : p));
    const handing = people.filter((p) => !p.isAbsent);
    const listed = people.filter((p) => !p.isDropped);
    fc.pre(handing.length > 1 && listed.length > 1);
    // The school gives no two people one id, though the LMS's own ids may be anything.
    fc.pre(!people.some((p) => people.some(({ sis }) => `${sis}` === p.login)));
    const files = Object.assign({}, ...handing.map((p) => filesOf(p, handing)));
    const { csv } = await run(files, stringify([header, ...listed.map(row)]));
    parse(csv, { from: 2 }).forEach((cells, at) => {
      const { score, isAbsent } = listed[at];
      expect(["", `${score}`]).toContain(cells.at(-2));
      due += Number(!isAbsent);
      reached += Number(!isAbsent && cells.at(-2) !== "");
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
  // Many of these groups' names end in "_1", which Canvas's file names leave unclear.
  expect(reached / due).toBeGreaterThan(layout === "Canvas groups" ? 0.5 : 0.75);
});

test("Brightspace's ids are never taken for another LMS's", async () => {
  const { csv, doubts } = await run(
    { "1-2 - Ann - Sep 4, 2026 935 PM/lights-out.ts": work(5) },
    stringify([CANVAS.header, CANVAS.row({ name: "Bo", id: 1, sis: "1-2" })]),
  );
  expect([parse(csv)[1].at(-2), doubts]).toEqual(["", ["Not in the gradebook."]]);
});
