// A synthetic download, laid out as Classroom 50's documentation and source say.
import { run, work } from "./fixture";

const review = (repository) => `https://github.com/org/${repository}/compare/a...b`;
const SCORES = `username,first_name,last_name,email,section,score,max_score,datetime,submission_tag,submitted_by,review_url,late,override
Alice,Alice,Ng,alice@example.edu,A,9,10,2027-02-15T10:00:00Z,submit/2,Alice,${review("cs1-lights-out-alice")},true,
Alice,Alice,Ng,alice@example.edu,A,5,10,2027-02-13T10:00:00Z,submit/1,Alice,${review("cs1-lights-out-alice")},false,
out-alice,Bo,Wu,bo@example.edu,A,9,10,2027-02-15T10:00:00Z,submit/2,Alice,${review("cs1-lights-out-alice")},true,
cy,,,,,9,10,2027-02-12T10:00:00Z,submit/1,cy,${review("cs1-lights-out-group-1")},false,
di,Di,Vo,,,9,10,2027-02-12T10:00:00Z,submit/1,di,${review("cs1-lights-out-di")},false,
ed,Ed,Li,ed@example.edu,A,,,,,,,,
`;
const FILES = {
  "scores.csv": SCORES,
  "cs1-lights-out-alice/assignments/lights-out/lights-out.ts": work(91),
  "cs1-lights-out-group-1/lights-out.ts": work(92),
  "cs1-lights-out-di/lights-out.ts": work(93),
};

test("each student has their repository's work, at the time of their latest submission", async () => {
  const { lms, rows, strays } = await run(FILES);
  expect([lms.name, strays]).toEqual(["Classroom 50", []]);
  expect(
    rows.map(({ id, result, time }) => [id, result, time && new Date(time).getUTCDate()]),
  ).toEqual([
    ["cs1-lights-out-alice", 91, 15],
    ["cs1-lights-out-out-alice", 91, 15],
    ["cs1-lights-out-cy", 92, 12],
    ["cs1-lights-out-di", 93, 12],
    ["cs1-lights-out-ed", "no file named lights-out.ts", undefined],
  ]);
});

test("a gradebook is matched by email, or by a username that is no one else's", async () => {
  const book = (...scores) => `Student,ID,SIS Login ID,Section,Lights Out (7)
"Ng, Alice",1,alice@example.edu,A,${scores[0] ?? ""}
"Wu, Bo",2,bo@example.edu,A,${scores[1] ?? ""}
"Oh, Cy",3,cy,A,${scores[2] ?? ""}
"Ito, Dian",4,di,A,
`;
  expect((await run(FILES, book())).csv).toBe(book(91, 91, 92));
});

test("someone else's scores.csv changes nothing", async () => {
  const { lms } = await run({ ...FILES, "scores.csv": "name,score\nalice,5\n" });
  expect(lms.name).toBe("a folder per student");
});
