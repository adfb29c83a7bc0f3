// The manual must keep step with the code that it describes.
import { marked } from "marked";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT, run, textOf } from "../helpers";

const pages = readdirSync(path.join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const FILES = ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)];

function tokensIn(file) {
  const tokens = [];
  marked.walkTokens(marked.lexer(textOf(file)), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them. */
const anchorsIn = (file) =>
  tokensIn(file)
    .filter(({ type }) => type === "heading")
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

test.each(FILES)("each link and each path in %s leads somewhere", (name) => {
  const file = path.join(ROOT, name);
  const isBroken = ({ type, href, text }) => {
    if (type === "codespan")
      return /^(packages|scripts|e2e)\/[\w./-]+$/.test(text) && !existsSync(path.join(ROOT, text));
    if (!href || /^https?:/.test(href)) return false;
    const [place, anchor] = href.split("#");
    const target = place ? path.resolve(path.dirname(file), place) : file;
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  };
  expect(
    tokensIn(file)
      .filter(isBroken)
      .map(({ raw }) => raw),
  ).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.filter((name) => !textOf(ROOT, "README.md").includes(`docs/${name}`))).toEqual([]);
});

test("the API reference is that of the doc comments", () => {
  const { status, stderr } = run("node", ["scripts/api-reference.js", "--check"], { cwd: ROOT });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
