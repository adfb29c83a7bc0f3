// Writes docs/api.md from the doc comments of all that an author or a student may import.
const fs = require("node:fs");
const path = require("node:path");
const prettier = require("prettier");
const ts = require("typescript");

const ROOT = path.join(__dirname, "..");
const PAGE = path.join(ROOT, "docs/api.md");
const GRADER = path.join(ROOT, "packages/grader/src/index.ts");
const MATCHERS = path.join(ROOT, "packages/grader/src/authoring/matchers.ts");
const KIT = path.join(ROOT, "packages/kit/src/index.ts");

const options = {
  module: ts.ModuleKind.Preserve,
  target: ts.ScriptTarget.ES2023,
  strict: true,
  types: [],
};
const program = ts.createProgram([GRADER, KIT], options);
const checker = program.getTypeChecker();

const fenced = (code) => `\`\`\`ts\n${code}\n\`\`\``;
const codeFenced = (code) => `\`\`\`text\n${code}\n\`\`\``;

/** A type is shown whole, with the comments on its fields. */
function signatureOf(name, symbol) {
  const [declaration] = symbol.declarations;
  if (ts.isInterfaceDeclaration(declaration) || ts.isTypeAliasDeclaration(declaration))
    return fenced(
      declaration
        .getText()
        .replace(/^export /, "")
        .replace(symbol.name, name),
    );
  const type = checker.getTypeOfSymbol(symbol);
  const [call] = ts.isClassDeclaration(declaration)
    ? type.getConstructSignatures()
    : type.getCallSignatures();
  if (!call) return undefined;
  const text = checker.signatureToString(call, undefined, ts.TypeFormatFlags.NoTruncation);
  // The kit takes an extra argument only to tell a student that it is one too many.
  const parameters = text.replace(/(, )?extra\?: undefined/, "").replaceAll(" | undefined", "");
  return codeFenced(`${ts.isClassDeclaration(declaration) ? "new " : ""}${name}${parameters}`);
}

function entryOf(name, symbol, level = "###") {
  const prose = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  if (!prose)
    throw new Error(`${name} has no doc comment. Write one, since docs/api.md is made of them.`);
  const examples = symbol.getJsDocTags(checker).filter((tag) => tag.name === "example");
  const parts = [`${level} \`${name}\``, signatureOf(name, symbol), prose];
  for (const { text } of examples) parts.push(fenced(ts.displayPartsToString(text)));
  return parts.filter(Boolean).join("\n\n");
}

function methodsOf(symbol) {
  const isPublicMethod = ({ valueDeclaration: node }) =>
    node &&
    ts.isMethodDeclaration(node) &&
    !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private);
  return [...(symbol.members?.values() ?? [])].filter(isPublicMethod);
}

function exportsOf(file) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  const sorted = checker
    .getExportsOfModule(module)
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  return sorted.map((alias) => {
    const symbol = checker.getAliasedSymbol(alias);
    const methods = methodsOf(symbol).map((each) =>
      entryOf(`${alias.name}.${each.name}`, each, "####"),
    );
    return {
      isValue: Boolean(symbol.valueDeclaration),
      text: [entryOf(alias.name, symbol), ...methods].join("\n\n"),
    };
  });
}

function matchers() {
  const [{ members }] = program.getSourceFile(MATCHERS).statements.find(ts.isModuleDeclaration)
    .body.statements;
  return members.map(({ name }) => entryOf(name.text, checker.getSymbolAtLocation(name)));
}

async function pageText() {
  const grader = exportsOf(GRADER);
  const textsOf = (entries) => entries.map(({ text }) => text);
  const sections = [
    "# API reference",
    "All that an assignment may import from Gridbook. `node scripts/api-reference.js` makes this page from the doc comments.",
    "## Matchers",
    "These need no import. [Snapshots](snapshots.md) work too.",
    ...matchers(),
    "## For tests: `@gridbook/grader`",
    ...textsOf(grader.filter(({ isValue }) => isValue)),
    "## Its types",
    ...textsOf(grader.filter(({ isValue }) => !isValue)),
    "## For students: `@gridbook/kit`",
    ...textsOf(exportsOf(KIT)),
  ];
  return prettier.format(sections.join("\n\n"), {
    ...(await prettier.resolveConfig(PAGE)),
    filepath: PAGE,
  });
}

pageText().then((text) => {
  if (!process.argv.includes("--check")) return fs.writeFileSync(PAGE, text);
  if (fs.readFileSync(PAGE, "utf8").replaceAll("\r\n", "\n") === text) return;
  console.error("docs/api.md is out of date. Run: node scripts/api-reference.js");
  process.exitCode = 1;
});
