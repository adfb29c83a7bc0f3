// Which of two downloads' work a student ends up with.
import { latestFile } from "../src/download/latest";
import { readDownload } from "../src/download/students";
import { Archive } from "../src/results/archive";
import { Output } from "../src/results/output";
import { ASSIGNMENT, folderWith, work } from "./fixture";

/** Adds each download in turn. They give a score for each folder or file. */
async function after(...downloads) {
  const out = folderWith();
  let scores;
  for (const download of downloads) {
    const files = Object.entries(download).map(([name, score]) => [name, work(score)]);
    const place = folderWith(Object.fromEntries(files));
    const output = new Output(out, "lights-out");
    const archive = new Archive(
      output,
      "lights-out.ts",
      await readDownload(place, ASSIGNMENT),
      place,
      {},
    );
    scores = [];
    for (const student of archive.download.students) {
      const found = student.isKept
        ? archive.keptWork(student)
        : await latestFile(ASSIGNMENT, archive.attemptsOf(student));
      archive.record(student, found);
      scores.push(`${student.id} ${/scores (\d+)/.exec(found.source)[1]}`);
    }
    output.publish(undefined, archive.archived());
  }
  return scores.join();
}

const moodle = (name) => `${name}_assignsubmission_file/a.ts`;
const blackboard = (name, day) => `HW_${name}_attempt_2027-03-0${day}-10-00-00_a.ts`;

test.each([
  ["a new student", { "a.ts": 1 }, { "b.ts": 2 }, "a 1,b 2"],
  ["new work", { "a.ts": 1, "b.ts": 2 }, { "a/a.ts": 3 }, "a 3,b 2"],
  ["a folder with an LMS's id", { "ann_1_9_a.ts": 1 }, { "1/a.ts": 2 }, "1 2"],
  ["a person with a group's id", { [moodle("Owls_7")]: 1 }, { [moodle("Cy Oh_7")]: 2 }, "7 1,7 2"],
  [
    "an earlier attempt",
    { [blackboard("ann", 2)]: 1, [blackboard("bo", 2)]: 1 },
    { [blackboard("ann", 1)]: 2, [blackboard("bo", 3)]: 2 },
    "ann 1,bo 2",
  ],
])("%s", async (_, first, second, scores) => expect(await after(first, second)).toBe(scores));
