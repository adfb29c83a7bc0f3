import { placeSlots } from "../src/model/slots";

const text = (value) => ({ type: "text", value });
const code = (value) => ({ type: "inlineCode", value });
const heading = (depth, ...children) => ({ type: "heading", depth, children });

/** Each heading as its text, and each cell as its name in brackets. */
function outlineOf(children, names) {
  const tree = { type: "root", children };
  placeSlots(tree, { tasks: names.map((name) => ({ name })), features: {} });
  return tree.children.flatMap(({ type, children, data }) => {
    if (type === "heading") return children.map(({ value }) => value).join("");
    return data.hProperties.kind === "cell" ? `[${data.hProperties.name}]` : [];
  });
}

test("a name in backticks is taken before the same word in prose", () => {
  const lesson = [heading(2, text("The sum of parts")), heading(2, text("2. "), code("sum(a, b)"))];
  expect(outlineOf(lesson, ["sum"])).toEqual([
    "The sum of parts",
    "Before you start",
    "2. sum(a, b)",
    "[sum]",
  ]);
});

test("a cell comes after its subsections, but before another task's", () => {
  const lesson = [
    heading(2, text("Stack")),
    heading(3, text("Examples")),
    heading(3, text("peek")),
    heading(2, text("End")),
  ];
  expect(outlineOf(lesson, ["Stack", "peek"]).slice(1)).toEqual([
    "Stack",
    "Examples",
    "[Stack]",
    "peek",
    "[peek]",
    "End",
  ]);
});

test("one heading may name two, and a longer name is not a shorter one", () => {
  const lesson = [heading(2, text("min and max")), heading(2, text("addAll"))];
  expect(outlineOf(lesson, ["min", "max", "add"]).slice(1)).toEqual([
    "min and max",
    "[min]",
    "[max]",
    "addAll",
    "add",
    "[add]",
  ]);
});
