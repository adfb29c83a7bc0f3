// A seeded class. Each student draws each function from a skewed pool, and has a style of their own.
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");
const { bundled, reference, ROOT } = require("./measure");

const parse = (source) => ts.createSourceFile("file.ts", source, ts.ScriptTarget.Latest, true);
const laidOut = (source) => ts.createPrinter().printFile(parse(source));
const LEXEME = /\/\*[^]*?\*\/|\/\/.*|"[^"\n]*"|'[^'\n]*'|(?<![^.]\.)\b[A-Za-z_]\w*/g;

/** Habits that change the syntax tree. A student has each with the given chance. */
const HABITS = [
  [0.25, /\b(\w+)\+\+/g, "$1 += 1"],
  [0.1, /\b(\w+)\+\+/g, "$1 = $1 + 1"],
  [0.25, /\bprintln\(/g, "console.log("],
  [0.2, /(?<=< )SIZE\b/g, "board.length"],
  [0.2, /(?<=[<(] ?)SIZE\b/g, "4"],
  [0.15, />= 0\b/g, "> -1"],
  [0.15, /\(!([\w.]+(?:\([^()]*\))?)\)/g, "($1 === false)"],
  [0.15, /\bif \((\w+(?:\[\w+\])*)\)/g, "if ($1 === true)"],
  [
    0.3,
    /for \(const (\w+) of (\w+)\) \{/g,
    "for (let $1At = 0; $1At < $2.length; $1At++) { const $1 = $2[$1At];",
  ],
];
const UNFINISHED = 0.1;

/** A top-level statement, with the names that it declares inside. */
function pieceOf(statement) {
  const locals = new Set();
  (function visit(node) {
    const declares =
      ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
    if (declares && ts.isIdentifier(node.name) && ts.findAncestor(node, ts.isFunctionLike))
      locals.add(node.name.text);
    ts.forEachChild(node, visit);
  })(statement);
  const name = (statement.name ?? statement.declarationList?.declarations[0].name)?.text;
  return {
    name,
    locals,
    text: statement.getFullText(),
    head:
      statement.body && statement.getFullText().slice(0, statement.body.getStart() - statement.pos),
  };
}

const piecesOf = (source) => parse(laidOut(source)).statements.map(pieceOf);

class SyntheticClass {
  /** `random` is a Random of the kit. `only` makes an assignment of that one function. */
  constructor({ starter, reference, variants }, random, only) {
    this.random = random;
    const given = piecesOf(starter);
    const isTask = ({ text }) => text.includes("Not written yet");
    const solved = piecesOf(reference);
    this.preamble = given.filter((piece) => !isTask(piece));
    this.stubs = given.filter((piece) => isTask(piece) && (!only || piece.name === only));
    this.helpers = solved.filter(({ name }) => name && !given.some((each) => each.name === name));
    this.pools = this.stubs.map(({ name, head }) => {
      const waysOf = (isRight) =>
        this.shuffled(
          variants.filter(({ bodies, loses }) => bodies?.[name] && !loses === isRight),
        ).map(({ bodies }) => piecesOf(`${head}{${bodies[name]}\n}`)[0]);
      return [solved.find((each) => each.name === name), ...waysOf(true), ...waysOf(false)];
    });
    this.starter = this.source(this.stubs);
  }

  shuffled(items) {
    return items
      .map((item) => [this.random.nextDouble(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  /** The nth way is drawn in proportion to 1/n: the reference, right answers, then mistakes. */
  draw(pool) {
    let left = this.random.nextDouble() * pool.reduce((sum, _, n) => sum + 1 / (n + 1), 0);
    return pool.find((_, n) => (left -= 1 / (n + 1)) <= 0) ?? pool[0];
  }

  /** The functions of one independent student, then the helpers that those use. */
  student(mayStop = true) {
    const stops = mayStop && this.random.nextDouble() < UNFINISHED;
    const done = stops ? this.random.nextInt(this.pools.length) : Infinity;
    const tasks = this.pools.map((pool, at) => (at < done ? this.draw(pool) : this.stubs[at]));
    const habits = HABITS.filter(([chance]) => this.random.nextDouble() < chance);
    const styled = (text) => habits.reduce((code, [, from, to]) => code.replace(from, to), text);
    const pieces = this.withHelpers(tasks, this.helpers);
    return pieces.map((piece) => ({ ...piece, text: styled(piece.text) }));
  }

  withHelpers(tasks, helpers) {
    const pieces = [...tasks];
    for (const { text } of pieces)
      for (const helper of helpers)
        if (text.includes(helper.name) && !pieces.some(({ name }) => name === helper.name))
          pieces.push(helper);
    return pieces;
  }

  /** With `count` of its functions, picked at random, from another independent student. */
  redone(pieces, count) {
    const own = this.student(false);
    const size = this.pools.length;
    const places = this.shuffled([...this.pools.keys()]).slice(0, count);
    const tasks = pieces.slice(0, size).map((piece, at) => (places.includes(at) ? own[at] : piece));
    return this.withHelpers(tasks, [...pieces.slice(size), ...own.slice(size)]);
  }

  renamed(pieces) {
    const suffix = `_${this.random.nextInt(1000)}`;
    const isHelper = (word) => this.helpers.some(({ name }) => name === word);
    return pieces.map((piece) => ({
      ...piece,
      text: piece.text.replace(LEXEME, (word) =>
        piece.locals.has(word) || isHelper(word) ? word + suffix : word,
      ),
    }));
  }

  source(pieces) {
    return [...this.preamble, ...pieces].map(({ text }) => text).join("\n");
  }
}

/** Without its types and comments, with another layout and new comments. */
const reformatted = (source) =>
  ts
    .transpileModule(source, { compilerOptions: { target: "esnext", removeComments: true } })
    .outputText.replace(/^ +/gm, "\t")
    .replace(/\) \{$/gm, ")\n{ // my own work");

/** Each makes the text of a copy, from the class and the original's pieces. */
const DISGUISES = {
  identical: (group, pieces) => group.source(pieces),
  renamed: (group, pieces) => group.source(group.renamed(pieces)),
  reordered: (group, pieces) => group.source(group.shuffled(pieces)),
  "renamed, reordered, reformatted, no types": (group, pieces) =>
    reformatted(group.source(group.shuffled(group.renamed(pieces)))),
  "renamed, one function redone": (group, pieces) =>
    group.source(group.renamed(group.redone(pieces, 1))),
  "half of the functions redone": (group, pieces) =>
    group.source(group.redone(pieces, Math.ceil(group.pools.length / 2))),
  "an idle statement after each": (group, pieces) =>
    group
      .source(pieces)
      .replace(/^( +.*;|.*\) \{)$/gm, (line) => `${line} void ${group.random.nextInt(1000)};`),
};

function materialOf(slug) {
  const folder = path.join(ROOT, "assignments", slug);
  const variants = JSON.stringify(path.join(folder, "staff/variants.ts"));
  return {
    starter: fs.readFileSync(path.join(folder, `${slug}.ts`), "utf8"),
    reference: reference(slug),
    variants: require(bundled(`export { default } from ${variants};`)).default,
  };
}

module.exports = { DISGUISES, materialOf, SyntheticClass };
