// Synthetic repositories that test a web page, in the form of those in repositories.ts.

const manifest = (contents) => JSON.stringify(contents);

const LIST = `<form id="adding">
  <label>Item <input id="item" name="item" /></label>
  <button>Add</button>
</form>
<ul id="list"></ul>
<p id="note" role="status"></p>`;

/** Jest's jsdom environment, with Testing Library, user-event and jest-dom. */
const ENVIRONMENT = {
  runner: "jest",
  files: {
    "package.json": manifest({
      scripts: { test: "jest" },
      jest: { testEnvironment: "jsdom", setupFilesAfterEnv: ["@testing-library/jest-dom"] },
    }),
    "index.html": LIST,
    "list.js": "// Make the form add to the list.\n",
    "list.test.js": `const fs = require("fs");
const { fireEvent, screen, waitFor, within } = require("@testing-library/dom");
const userEvent = require("@testing-library/user-event").default;

beforeEach(() => {
  localStorage.clear();
  document.body.innerHTML = fs.readFileSync(__dirname + "/index.html", "utf8");
  global.fetch = jest.fn(async () => ({ json: async () => ({ price: 3 }) }));
  jest.resetModules();
  require("./list");
});
afterEach(() => jest.useRealTimers());

async function add(text) {
  const user = userEvent.setup();
  await user.type(screen.getByLabelText("Item"), text);
  await user.click(screen.getByRole("button", { name: "Add" }));
}

test("adds what is typed", async () => {
  await add("tea");
  expect(within(screen.getByRole("list")).getByText("tea")).toBeVisible();
  expect(screen.getByRole("textbox")).toHaveValue("");
});
test("stops the form, and keeps the list", () => {
  fireEvent.input(screen.getByLabelText("Item"), { target: { value: "jam" } });
  expect(fireEvent.submit(document.querySelector("form"))).toBe(false);
  expect(JSON.parse(window.localStorage.getItem("items"))).toEqual(["jam"]);
});
test("fetches the price", async () => {
  await add("tea");
  await waitFor(() => expect(screen.getByRole("status")).toHaveTextContent("3 coins"));
  expect(fetch).toHaveBeenCalledWith("/prices/tea");
});
test("marks a new item for a second", async () => {
  jest.useFakeTimers();
  document.querySelector("#item").value = "tea";
  document.querySelector("button").click();
  const item = document.querySelector("li");
  expect(item).toBeInstanceOf(HTMLLIElement);
  expect(item).toHaveClass("new");
  jest.advanceTimersByTime(500);
  await waitFor(() => expect(item).not.toHaveClass("new"));
});
test("warns of an empty item", () => {
  const alert = jest.spyOn(window, "alert").mockImplementation(() => {});
  document.querySelector("form").dispatchEvent(new Event("submit", { cancelable: true }));
  expect(alert).toHaveBeenCalledTimes(1);
});
`,
  },
  right: {
    "list.js": `const form = document.querySelector("#adding");
const items = [];
async function showPrice(text) {
  const { price } = await (await fetch("/prices/" + text)).json();
  document.getElementById("note").textContent = price + " coins";
}
function add(event) {
  event.preventDefault();
  const text = new FormData(form).get("item");
  if (!text) return alert("Type something.");
  const item = document.createElement("li");
  item.textContent = text;
  item.className = "new";
  setTimeout(() => item.classList.remove("new"), 1000);
  document.querySelector("#list").append(item);
  items.push(text);
  localStorage.setItem("items", JSON.stringify(items));
  form.reset();
  showPrice(text);
}
form.addEventListener("submit", add);
`,
  },
  mistakes: [
    ["event.preventDefault();", ""],
    ["1000);", "2000);"],
    ['"#list"', '"list"'],
    // All is done by then, and only the environment's own rule fails the test.
    ["  showPrice(text);", "  showPrice(text);\n  nothing();"],
  ],
};

/** A page that is opened from its file, with its own scripts and its style sheet. */
const FROM_FILE = {
  runner: "jest",
  files: {
    "package.json": manifest({ scripts: { test: "jest" } }),
    "index.html": '<link rel="stylesheet" href="dice.css"><script defer src="dice.js"></script>\n',
    "dice.css": "",
    "dice.js": "",
    "dice.test.js": `const { JSDOM } = require("jsdom");
let window;
beforeEach(async () => {
  ({ window } = await JSDOM.fromFile(__dirname + "/index.html", { runScripts: "dangerously", resources: "usable" }));
  window.fetch = jest.fn(async () => ({ text: async () => "Lucky" }));
  jest.spyOn(window.Math, "random").mockReturnValueOnce(0.99).mockReturnValueOnce(0);
  await new Promise((resolve) => window.addEventListener("load", resolve));
});
afterEach(() => jest.restoreAllMocks());
test("has a heading", () => expect(window.document.querySelector("h1").textContent).toBe("Dice"));
test("rolls as it loads, and at each click", () => {
  const face = window.document.getElementById("face");
  expect(face.textContent).toBe("6");
  window.document.querySelector("button").click();
  expect(face.textContent).toBe("1");
});
test("has a style sheet of some size", () => {
  expect(require("fs").statSync(__dirname + "/dice.css").size).toBeGreaterThan(10);
});
test("sets no interval", () => {
  window.setInterval = jest.fn();
  window.document.querySelector("button").click();
  expect(window.setInterval).not.toHaveBeenCalled();
});
test("has no mock of an earlier page's", () => expect(jest.isMockFunction(window.setInterval)).toBe(false));
test("fetches a title", async () => {
  await window.rename();
  expect(window.fetch).toHaveBeenCalledWith("/title");
  expect(window.document.title).toBe("Lucky");
});
test("has a function to roll with", () => expect(typeof window.roll).toBe("function"));
test("is red", () => {
  expect(window.getComputedStyle(window.document.getElementById("face")).color).toBe("rgb(255, 0, 0)");
});
`,
  },
  right: {
    "index.html": `<link rel="stylesheet" href="dice.css"><script defer src="dice.js"></script>
<script>const SIDES = 6;</script>
<h1>Dice</h1><p id="face"></p><button onclick="roll()">Roll</button>`,
    "dice.css": "#face { color: red }",
    "dice.js": `function roll() {
  face.textContent = Math.floor(Math.random() * SIDES) + 1;
}
async function rename() {
  document.title = await (await fetch("/title")).text();
}
if (typeof module === "undefined") roll();
`,
  },
  mistakes: [
    ["#face {", ".face {"],
    ['"roll()"', '"roll"'],
    ["function roll() {", "function roll( {"],
    ["function roll() {", "export function roll() {"],
  ],
};

/** A test makes a document, and lends it to a module as a global. */
const LENT_DOCUMENT = {
  runner: "mocha",
  files: {
    "package.json": manifest({ scripts: { test: "mocha" } }),
    "card.js": "module.exports = {};\n",
    // The tests can be opened in a browser too, and only Mocha on Node runs the file beside them.
    "index.html": '<script src="mocha.js"></script><script src="test/card.js"></script>',
    "test/before.js": 'global.expect = require("chai").expect;',
    "test/card.js": `const { JSDOM } = require("jsdom");
const { card, clear } = require("../card");
describe("cards", () => {
  beforeEach(() => {
    global.document = new JSDOM("<main><p>Old</p></main>").window.document;
  });
  it("makes one", () => {
    expect(card("Ada").outerHTML).to.equal('<div class="card"><h2>Ada</h2></div>');
  });
  it("clears the page", () => {
    clear();
    expect(document.querySelectorAll("p")).to.have.lengthOf(0);
  });
});
`,
  },
  right: {
    "card.js": `function card(name) {
  const box = document.createElement("div");
  box.classList.add("card");
  box.innerHTML = "<h2>" + name + "</h2>";
  return box;
}
const clear = () => document.querySelector("main").replaceChildren();
module.exports = { card, clear };
`,
  },
  mistakes: [
    ["box.innerHTML", "box.textContent"],
    [".replaceChildren()", ".replaceChildren"],
  ],
};

export const PAGE_REPOSITORIES = { ENVIRONMENT, FROM_FILE, LENT_DOCUMENT };
