const path = require("node:path");
const { JSDOM } = require("jsdom");

const START = "..@./.@@@/@.@./@@..";

let window;
let document;

beforeEach(async () => {
  const file = path.join(__dirname, "index.html");
  ({ window } = await JSDOM.fromFile(file, { runScripts: "dangerously", resources: "usable" }));
  ({ document } = window);
  // Browsers have innerText, and jsdom does not.
  const textContent = Object.getOwnPropertyDescriptor(window.Node.prototype, "textContent");
  Object.defineProperty(window.HTMLElement.prototype, "innerText", textContent);
  await new Promise((resolve) => window.addEventListener("load", resolve));
});

const lightAt = (row, column) => document.getElementById(`light-${row}-${column}`);
const click = (row, column) => lightAt(row, column).click();
const textOf = (selector) => document.querySelector(selector).textContent.trim();

/** The rows have a / between them, and an @ for each light that is on. */
function expectBoard(rows) {
  rows.split("/").forEach((cells, row) => {
    [...cells].forEach((cell, column) => {
      expect(lightAt(row, column).classList.contains("on")).toBe(cell === "@");
    });
  });
}

describe("index.html", () => {
  test("has a count of moves, which starts at 0 (10 points)", () => {
    expect(textOf("#moves")).toBe("0");
  });

  test("has a message, which starts empty and has the role of a status (10 points)", () => {
    expect(textOf("#message")).toBe("");
    expect(document.querySelector("#message").getAttribute("role")).toBe("status");
  });
});

describe("style.css", () => {
  test("gives a light that is on another background colour (10 points)", () => {
    // These two are the test's own, so that a mistake in game.js costs nothing here.
    document.querySelector("#board").innerHTML =
      '<button class="light"></button><button class="light on"></button>';
    const [off, on] = document.querySelectorAll("#board button");
    const colourWhenOff = window.getComputedStyle(off).backgroundColor;
    expect(window.getComputedStyle(on).backgroundColor).not.toBe(colourWhenOff);
  });
});

describe("game.js", () => {
  test("Start again brings the puzzle back (10 points)", () => {
    lightAt(0, 0).classList.add("on");
    document.querySelector("#restart").click();
    expectBoard(START);
    expect(document.querySelector("#board").children.length).toBe(16);
  });

  test("a click flips a light and its four neighbours (15 points)", () => {
    click(2, 1);
    expectBoard("..@./..@@/.@../@...");
  });

  test("a click at an edge or in a corner flips only what is there (10 points)", () => {
    click(0, 1);
    click(3, 3);
    expectBoard("@@../..@@/@.@@/@@@@");
  });

  test("a second click on a light undoes the first (5 points)", () => {
    click(1, 1);
    expectBoard(".@@./@..@/@@@./@@..");
    click(1, 1);
    expectBoard(START);
  });

  test("each click counts as a move (10 points)", () => {
    click(1, 1);
    expect(textOf("#moves")).toBe("1");
    click(2, 2);
    click(1, 1);
    expect(textOf("#moves")).toBe("3");
  });

  test("the message is there only while every light is out (15 points)", () => {
    click(1, 2);
    expect(textOf("#message")).toBe("");
    click(3, 0);
    expect(textOf("#message")).toBe("You win!");
    click(1, 1);
    expect(textOf("#message")).toBe("");
  });

  test("Start again clears the count and the message (5 points)", () => {
    click(1, 2);
    click(3, 0);
    expect(textOf("#moves")).toBe("2");
    document.querySelector("#restart").click();
    expect(textOf("#moves")).toBe("0");
    expect(textOf("#message")).toBe("");
  });
});
