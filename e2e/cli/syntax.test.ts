import { textOf } from "@gridbook/common";
import { readAssignmentFolder } from "@gridbook/course";
import { gradeDirectly } from "@gridbook/course/direct";
import { Random } from "@gridbook/kit";
import { link } from "@gridbook/sandbox";
import { Program } from "@gridbook/source";
import path from "node:path";
import { ASSIGNMENTS, gradeText, reference } from "../helpers";

const JUNK = ["{", "}", "(", ")", "]", '"open', "`open", "/* open", "int n = 0;", "let a, a;"];
const LAYOUTS = {
  "as it is": (line) => line,
  indented: (line) => `    ${line}`,
  flat: (line) => line.trim(),
  "without comments or blank lines": (line) => (/^\s*(\/?\*|\/\/|$)/.test(line) ? null : line),
};

/** Adds junk to one exported function, or takes a bracket from it. */
function damage(source, random, layout = (line) => line) {
  const pick = (list) => list[random.nextInt(list.length)];
  const lines = source.split("\n");
  const start = pick([...lines.keys()].filter((at) => lines[at].startsWith("export function")));
  const name = /function (\w+)/.exec(lines[start])[1];
  const body = [...lines.keys()].slice(start, lines.indexOf("}", start) + 1);
  const code = body.filter((at) => /^[^/]*[;{}]$/.test(lines[at]));
  const at = pick(code);
  if (at === code.at(-1) || (random.nextInt(3) === 0 && /[{}]$/.test(lines[at])))
    lines[at] = lines[at].slice(0, -1);
  else lines[at] += ` ${pick(JUNK)}`;
  const kept = lines.map(layout).filter((line) => line !== null);
  return { name, text: kept.join("\n") };
}

describe.each(["lights-out", "game-of-life"])("one damaged function of %s", (slug) => {
  const source = reference(slug);
  const wanted = new Program({ "a.ts": source }).exported;
  const topNames = [...source.matchAll(/^(?:export )?(?:function|const|let) (\w+)/gm)];

  test.each(Object.keys(LAYOUTS))("is all that is set aside, in a file %s", (layout) => {
    const random = new Random(1);
    for (let count = 0; count < 60; count++) {
      const { name, text } = damage(source, random, LAYOUTS[layout]);
      const program = new Program({ "a.ts": text }, wanted);
      const [[, linked]] = link(program);
      const lost = topNames
        .map(([, each]) => each)
        .filter(
          (each) =>
            program.files[0].broken.has(each) ||
            !RegExp(`(function|const|let) ${each}\\b`).test(linked),
        );
      expect([count, lost, program.flawIn(name).kind, program.syntaxErrors.length]).toEqual([
        count,
        [name],
        "syntax",
        1,
      ]);
      expect(linked.split("\n").length).toBeGreaterThan(text.split("\n").length);
    }
  });

  test("is all that loses points", () => {
    const { name, text } = damage(source, new Random(2));
    const { functions } = JSON.parse(gradeText(text, ["--format", "json"], { slug }).stdout);
    const losers = functions.filter(({ score, maxScore }) => score < maxScore);
    expect(losers).toMatchObject([{ name, score: 0 }]);
  });
});

test.each(["minesAround", "reveal", "status"])(
  "a damaged %s of minesweeper is all that loses points",
  async (name) => {
    const folder = readAssignmentFolder(path.join(ASSIGNMENTS, "minesweeper"));
    const source = { ...folder.reference };
    const header = RegExp(`^  ${name}\\(.*\\{$`, "m");
    source["field.ts"] = source["field.ts"].replace(header, "$& int n = 0;");
    const { functions } = await gradeDirectly({ folder, source, file: "mine", seed: 1 });
    const losers = functions.flatMap(({ checks }) => checks.filter(({ score }) => score === 0));
    const causes = losers.map(({ methods, failure }) => `${methods[0].name} ${failure.kind}`);
    expect([...new Set(causes)]).toEqual([`Field.${name} syntax`]);
  },
);

test.each(["function f() {\n", "let a = 1;\n", "/* `\n", "{", "f();\n", "\n"])(
  "a megabyte of %j is soon dealt with",
  (unit) => {
    const before = process.cpuUsage();
    const { problem } = new Program({ "a.ts": `${unit.repeat(1e6 / unit.length)}(` });
    expect(textOf(problem)).toMatch(/line \d+/i);
    expect(process.cpuUsage(before).user / 1e6).toBeLessThan(20);
  },
);
