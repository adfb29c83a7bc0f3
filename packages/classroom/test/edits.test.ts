// An edit to grades.csv is kept, or refused by name.
import { readEdits } from "../src/results/edits";
import { folderWith } from "./fixture";

const LAST = {
  total: 100,
  students: {
    a: { id: "7-99", name: "Ann", score: 93, shares: [0.85, 0.93] },
    b: { id: "8", name: "Bo", score: 50, shares: [0.5] },
    c: { id: "9", name: "Cy", score: 40, shares: [0.4] },
  },
};
const GRADES = `id,name,status,score,max_score,checks_score,adjustment,reason
7-99,Ann,graded,93,100,93,,
8,Bo,graded,50,100,50,,
9,Cy,graded,40,100,45,-5,"[-5 points: a, b]"
`;
const ANN = "7-99,Ann,graded,93,100,93,,";

function editsAfter(before, after) {
  const folder = folderWith({ "grades.csv": GRADES.replace(before, after) });
  return [...readEdits(`${folder}/grades.csv`, LAST)].map(([{ name }, score]) => [name, score]);
}

test.each([
  ["a new score", "7-99,Ann,graded,77,100,93,,", 77],
  ["another column changed to match", "7-99,Ann,graded,77,100,77,,", 77],
  ["an earlier run's score, typed again", "7-99,Ann,graded,85,100,93,,", 85],
  ["an id that a spreadsheet took for a date", 'Jul-99,Ann,graded,"77,5",100,93,,', 77.5],
])("%s is kept", (_, row, score) => {
  expect(editsAfter(ANN, row)).toEqual([["Ann", score]]);
});

test("a note of one's own, or a deleted row, is no edit", () => {
  expect(editsAfter(ANN, "Ask Ann")).toEqual([]);
});

test.each([
  ["7-99,Ann,graded,77 pts,100,93,,", 'Line 2: The score "77 pts" cannot be read'],
  ["7-99,Ann,graded,77,5,100,93,,", "Line 2: The max_score of Ann (7-99) is not 100"],
  ["7-99,Ann,graded,,100,93,,", "Line 2: The score of Ann (7-99) is empty"],
  ["7-99,Ann,graded,93,100,93,-5,", "Line 2: The columns of Ann (7-99) no longer add up"],
  ["7-99,Ann,graded,85,100,85,,", "Line 2: Ann (7-99) has 85, just as an earlier run wrote"],
  [`${ANN}\n7-99,Ann,graded,77,100,93,,`, "Line 3: Ann (7-99) has another score"],
  [`${ANN}\n5,Di,graded,77,100,,,`, 'Line 3: No student of the last run has the id "5"'],
  [`${ANN}"see me`, "Line 4: A quote that was opened above"],
  [`<<<<<<< HEAD\n${ANN}`, "line 2: this is a marker from a merge conflict"],
])("the row %j is refused", (row, message) => {
  expect(() => editsAfter(ANN, row)).toThrow(message);
});

test("a quote that is never closed is refused", () => {
  expect(() => editsAfter(/b\]"/, "b]")).toThrow("a quote that is never closed");
});

test("a file without its score column is refused", () => {
  expect(() => editsAfter(",score,", ",mark,")).toThrow('has lost its column "score"');
});
