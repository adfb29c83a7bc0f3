// Web pages: what holds in the sandbox, what a failure says, the replay, and the preview.
import { textOf } from "@gridbook/common";
import { Runner } from "@gridbook/sandbox";
import { createEngine } from "@gridbook/sandbox/node";
import { Program } from "@gridbook/source";
import { Grading, Preview } from "../src";
import { assignFiles, engine, useTenthOfLimits } from "./fixture";

const HTML = `<link rel="stylesheet" href="look.css">
<form id="adding"><label>Item <input id="item"></label><button>Add</button></form>
<ul id="list"></ul>
<script src="list.js"></script>`;

const SCRIPT = `const list = document.querySelector("#list");
function add(event) {
  event.preventDefault();
  const item = document.createElement("li");
  item.textContent = document.getElementById("item").value;
  list.append(item);
}
document.querySelector("form").addEventListener("submit", add);`;

const RIGHT = { "list.js": SCRIPT, "index.html": HTML, "look.css": "li { color: teal }" };

const OPENING = `const { JSDOM } = require("jsdom");
  let document;
  beforeEach(async () => {
    const { window } = await JSDOM.fromFile("index.html", { runScripts: "dangerously", resources: "usable" });
    await new Promise((resolve) => window.addEventListener("load", resolve));
    ({ document } = window);
  });
  function add(text) {
    document.querySelector("input").value = text;
    document.querySelector("button").click();
  }`;

const TESTS = `${OPENING}
  test("adds", () => {
    add("tea");
    expect(document.querySelectorAll("li").length).toBe(1);
    expect(document.querySelector("li").textContent).toBe("tea");
  });
  test("starts empty", () => expect(document.querySelector("ul").children.length).toBe(0));`;

const assignPage = (tests) => assignFiles(tests, RIGHT, { ownStarter: {}, hasDom: true });

const edited = (from, to) =>
  Object.fromEntries(Object.entries(RIGHT).map(([name, text]) => [name, text.replace(from, to)]));

let assignment;
let grading;
beforeAll(async () => {
  ({ assignment, grading } = await assignPage(TESTS));
}, 60_000);

async function checksOn(files) {
  const report = await grading(files).report("");
  expect(report.crashes).toEqual([]);
  return report.functions.flatMap(({ checks }) => checks);
}

const statusesOn = async (files) => (await checksOn(files)).map(({ status }) => status);

describe("a failure", () => {
  test("has the actions, what was expected, and the part of the page", async () => {
    const [{ failure }] = await checksOn(edited(".value;", ".id;"));
    expect(textOf(failure)).toBe('The text of <li> is "item", and should be "tea".');
    expect(failure.call).toBeUndefined();
    expect(failure.page).toMatchObject({
      actions: ['typed "tea" into "Item"', 'clicked "Add"'],
      markup: "<li>item</li>",
      html: expect.stringMatching(/color: teal.*<li data-gridbook-lit>item</s),
    });
  });

  test.each([
    [
      '"#list"',
      '"list"',
      'line 1 of list.js, `querySelector("list")` finds nothing. The page has the id `list`',
    ],
    ['"#list"', '"#lst"', "The page has no `#lst`. The nearest is `#list`."],
    [
      'ById("item")',
      'ById("#item")',
      "`getElementById` takes only the name, with no `#` before it.",
    ],
    ['"#list"', '"#größe"', "The page has no `#größe`,"],
    ['"submit"', '"onSubmit"', 'no event has that name. Write `"submit"`.'],
    ['", add)', '", add())', "Line 8 of list.js calls `add()` at once"],
    [/event.preventDefault\(\);[^}]*/, "", "Call `event.preventDefault()`"],
    [
      /(<form.*)\n(.*)\n<script.*/,
      '<script>\ndocument.querySelector("#list").id;</script>$1$2',
      'line 3 of index.html, `querySelector("#list")` finds nothing, because the script runs before',
    ],
  ])("names the mistake of %s written as %s", async (from, to, words) => {
    const [{ clues }] = await checksOn(edited(from, to));
    expect(textOf(clues[0])).toContain(words);
  });

  test("says that a script's name is of no file", async () => {
    const [{ failure }] = await checksOn(edited('src="list.js"', 'src="lists.js"'));
    expect(textOf(failure)).toContain("The page asks for lists.js, and there is no such file.");
  });

  test("does not blame a search that was right to find nothing", async () => {
    const [{ clues }] = await checksOn(edited("list.append(item);", 'list.querySelector("li");'));
    expect(clues).toBeUndefined();
  });

  test("is replayed with the page, and with what each step changed", async () => {
    const wrong = grading(edited(".value;", ".id;"));
    const { steps, opening } = await wrong.replay(assignment.functions[0].checks[0].id);
    const [first] = steps;
    expect([first.at.line, first.page.after]).toEqual([1, undefined]);
    expect([steps[opening].at.line, steps[opening].page.after]).toEqual([3, 'clicked "Add"']);
    const changing = steps.filter(({ page }) => page.changed.length > 0);
    expect(changing.map(({ at, page }) => [at.line, page.changed])).toEqual([[6, ["<li>"]]]);
    expect(changing[0].page.html).toContain("<li data-gridbook-lit>item</li>");
  });
});

describe("at the limits", () => {
  useTenthOfLimits();

  test.each(["for (;;);", 'for (;;) list.className = "busy";'])(
    "a handler with %s costs one check",
    async (loop) => {
      const checks = await checksOn(edited("list.append(item);", loop));
      expect(checks.map(({ failure }) => failure?.kind)).toEqual(["loop", undefined]);
    },
    30_000,
  );

  test("a script that never ends fails, and does not hang", async () => {
    const [{ failure }] = await checksOn(edited("const list", "for (;;);\nconst list"));
    expect(failure.kind).toBe("loop");
  });
});

test("the DOM's steps are not the student's", async () => {
  const source =
    'export const fill = () => void (document.body.innerHTML = "<p>a</p>".repeat(500));';
  const surroundings = { seed: 1, modules: {}, dom: { readFile: () => undefined } };
  const runner = new Runner(engine, new Program({ "a.js": source }), surroundings);
  const { needs } = await runner.run("fill", {}, (session) => {
    session.modules.import("fill")();
    return session.takeUsage();
  });
  // The first is a third of the DOM's steps, and the second has none of them.
  expect(needs.steps).toBeGreaterThan(10 * needs.totalSteps);
});

test("an assignment with no DOM does not load one", async () => {
  const fresh = createEngine();
  const files = { "one.ts": "export const one = () => 1;" };
  const tests = 'import { one } from "./one"; test("is 1", () => expect(one()).toBe(1));';
  const plain = await assignFiles(tests, files);
  const job = { assignment: plain.assignment, submission: files, seed: 1 };
  expect((await new Grading(fresh, job).report("")).score).toBe(1);
  expect(fresh.domScript).toBe("");
});

test("a page has no network, and no file but the assignment's", async () => {
  const request = 'const r = new XMLHttpRequest(); r.open("GET", "http://localhost/"); r.send();';
  const [{ failure }] = await checksOn(edited("list.append(item);", request));
  expect(textOf(failure)).toContain("There is no network");
  const outside = '<script src="../../list.js">';
  expect(await statusesOn(edited('<script src="list.js">', outside))).toEqual(["failed", "passed"]);
});

test.each([
  ["document.body.getBoundingClientRect().width", "needs layout, for getBoundingClientRect"],
  ["document.body.offsetHeight", "needs layout, for offsetHeight"],
  ['document.createElement("canvas").getContext("2d")', "needs a canvas"],
  ['require("puppeteer")', "drives a real browser"],
])("a test of %s is refused by name", (value, words) =>
  expect(assignPage(`${OPENING} test("a", () => expect(${value}).toBeFalsy());`)).rejects.toThrow(
    words,
  ),
);

describe("a preview", () => {
  const flat = (element) => [element, ...(element.children ?? []).flatMap(flat)];
  const idOf = ({ page }, tag) => flat(page.body).find((each) => each.tag === tag).id;
  const said = ({ messages }) => messages.map((each) => [each.kind, textOf(each), each.at?.line]);

  async function open(submission) {
    const preview = await Preview.start(engine, { assignment, submission, seed: 1 });
    return [preview, preview.open("index.html")];
  }

  test("answers typing and a click, and gives each print its line", async () => {
    const [preview, state] = await open(edited("list.append", "console.log(item, 1);list.append"));
    preview.act({ target: idOf(state, "input"), type: "input", value: "tea" });
    const after = preview.act({ target: idOf(state, "button"), type: "click" });
    expect(flat(after.page.body).find(({ tag }) => tag === "li").children).toEqual(["tea"]);
    expect(said(after)).toEqual([["print", "<li> 1", 6]]);
  });

  test("runs a script in the head at once, as a browser does, unless it is deferred or a module", async () => {
    const inHead = (attribute) => ({
      ...RIGHT,
      "index.html": `<script ${attribute} src="list.js"></script>${HTML.replace(/<script.*/, "")}`,
    });
    const [, early] = await open(inHead(""));
    expect(textOf(early.messages.at(-1))).toContain("the script runs before the browser");
    for (const attribute of ["defer", 'type="module"'])
      expect(said((await open(inHead(attribute)))[1])).toEqual([]);
  });

  test("runs timers when it is told that time has passed", async () => {
    const [preview, state] = await open({ ...RIGHT, "list.js": 'setTimeout(alert, 500, "Hi");' });
    expect(said(state)).toEqual([]);
    expect(preview.wait(200)).toMatchObject({ messages: [], nextTimerMs: 300 });
    expect(textOf(preview.wait(300).messages[0])).toBe("An alert says: Hi");
  });

  test("stops at an endless loop, and still has the page", async () => {
    const [preview, state] = await open(edited("list.append(item);", "for (;;);"));
    const after = preview.act({ target: idOf(state, "button"), type: "click" });
    expect(after).toMatchObject({ isStopped: true, page: state.page });
    expect(textOf(after.messages[0])).toContain("never ends");
  });
});

test("the picture of a page has nothing that runs, fetches or leads away", async () => {
  const html = `<meta http-equiv="refresh" content="0;url=a"><base href="a">
    <style>p::after { content: "<b>" }</style>
    <a href="a" onclick="a()">Link</a><img src="a" srcset="a" alt="Cat"><iframe src="a" srcdoc="a"></iframe>
    <form action="a"><button formaction="a">Go</button></form><svg><a href="a"><script>a()</script></a></svg>
    <p title='"><script>'>&lt;script&gt;</p><script>document.body.append("It ran")</script>`;
  const [page] = await grading({ ...RIGHT, "index.html": html }).pages();
  const content = page.html.slice(page.html.indexOf("<style>"));
  expect(content).toMatch(/Link.*alt="Cat".*Go.*It ran/s);
  expect(content).not.toMatch(/<(script|meta|base|iframe|b>)|\s(on\w+|href|src\w*|\w*action)=/);
});
