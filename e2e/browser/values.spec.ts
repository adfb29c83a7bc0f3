import { cell, editor, expect as patient, expectAccessible, press, test } from "./fixtures";

const LIST = `class Link { next = null; constructor(public value) {} }
class List {
  head = null; tail = null; size = 0;
  add(value) {
    const link = new Link(value);
    if (this.tail) this.tail.next = link;
    else this.head = link;
    this.tail = link;
    this.size++;
  }
}
const list = new List();
for (const n of [3, 1, 4, 1, 5, 9]) list.add(n);
let current = list.head.next;
current.next = current.next.next;`;

const tree = (keys) => `function insert(node, key) {
  if (!node) return { key, left: null, right: null };
  if (key < node.key) node.left = insert(node.left, key);
  else node.right = insert(node.right, key);
  return node;
}
let root = null;
for (const key of [${keys}]) root = insert(root, key);`;

const COLLECTIONS = `const board = [[true, false], [false, false]];
const same = board;
const scores = [70, 85, 92];
const alias = scores;
const table = [[1, 2, 3], [4, 5, 6]];
const seen = new Set(["<img src=x>", "b"]);
const songs = [{ title: "Help", secs: 138 }, { title: "${"long".repeat(20)}", secs: 5 }];
const groups = new Map([["odd", [1, 3]], ["even", [2]]]);
void [(alias[1] = scores[0]), (same[1][1] = true), groups.get("even").push(4)];`;

const RING = `const a = { id: 1, prev: null, next: null };
const b = { id: 2, prev: a, next: null };
const c = { id: 3, prev: b, next: a };
const folder = { name: "top", children: [{ name: "src", children: [{ name: "x", children: [] }] }, { name: "doc", children: [] }] };
a.next = b; b.next = c;`;

const AWKWARD = `const rows = Array(2).fill([true, false]);
const many = Array.from({ length: 100 }, (_, at) => at * at);
const buckets = [{ key: "a", next: { key: "b", next: null } }, null, { key: "c", next: null }];
const self = []; self.push(self);
const down = (n) => (n === 0 ? null.x : down(n - 1));
down(12);`;

const expect = patient.configure({ timeout: 5000 });
const player = (page) => page.getByRole("region", { name: /^Step through/ });
const named = (page, name) =>
  player(page).locator(`[data-box]:has(> figcaption > .name:text-is("${name}"))`);

async function stepToEnd(page, code) {
  const scratch = cell(page, "isSolution").locator(".try-it");
  await scratch.getByRole("textbox").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await press(scratch, "Step through");
  await patient(player(page).locator(".line")).not.toBeEmpty();
  await expect(player(page).getByRole("slider")).toBeFocused();
  await page.keyboard.press("End");
}

async function expectTidy(page) {
  await expect(page.locator(".visit .lit-line")).toBeInViewport();
  const overflow = ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth;
  for (const part of ["html", ".heap"])
    expect.soft(await page.locator(part).evaluate(overflow)).toBe(0);
  await expectAccessible(page, ".bench:has(.player)");
  await page.keyboard.press("Escape");
}

for (const [width, colorScheme] of [
  [1280, "light"],
  [375, "dark"],
]) {
  test.describe(`at ${width} px, in ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 1300 }, colorScheme });
    test.beforeEach(async ({ page }) => {
      await page.goto("lights-out/");
      await editor(page, "isSolution");
      await cell(page, "isSolution").getByText("Try it").click();
    });

    test("a list is a row of boxes, with the changed link lit and spoken", async ({ page }) => {
      await stepToEnd(page, LIST);
      await expect(player(page).locator(".chain > .box")).toHaveCount(6);
      await expect(named(page, "current").locator(".changed")).toHaveText("next");
      await expect(player(page).locator("path.new")).toHaveAttribute("d", /^M/);
      await expect(player(page).getByRole("status")).toContainText("current.next is now Link");
      await expectTidy(page);

      await stepToEnd(page, RING);
      await expect(player(page).locator(".chain", { hasText: "prev" }).locator(".box")).toHaveCount(
        3,
      );
      await expectTidy(page);
    });

    test("a tree spreads if it fits, above the calls that build it", async ({ page }) => {
      await stepToEnd(page, tree([4, 2, 6, 1, 3, 5, 7]));
      await expect(player(page).locator(".heap")).toHaveAttribute("data-spread");
      await expect(async () => {
        await page.keyboard.press("ArrowLeft");
        expect(await player(page).getByRole("status").textContent()).toContain("node.right is now");
      }).toPass({ intervals: [0] });
      await expect(player(page).locator(".calls > li")).toHaveCount(3);
      await expectTidy(page);

      await stepToEnd(page, tree([8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7]));
      await expect(player(page).locator(".heap[data-spread]")).toHaveCount(width === 375 ? 0 : 1);
      await expectTidy(page);
    });

    test("shared rows, rings, long arrays and deep calls stay within bounds", async ({ page }) => {
      await stepToEnd(page, AWKWARD);
      await expect(named(page, "rows[0]").locator(".name")).toHaveText(["rows[0]", "rows[1]"]);
      await expect(named(page, "many")).toContainText("and 76 more");
      await expect(player(page).locator(".calls")).toContainText("6 more calls");
      await expectTidy(page);
    });

    test("what has two names is drawn once, and text stays text", async ({ page }) => {
      await stepToEnd(page, COLLECTIONS);
      await expect(player(page).locator(".picture figcaption")).toHaveText(["board same"]);
      await expect(player(page).locator("i[data-touch=wrote]")).toHaveCount(1);
      await expect(named(page, "alias").locator(".name")).toHaveText(["scores", "alias"]);
      await expect(cell(page, "isSolution")).toContainText("The last line gives undefined.");
      await expect(named(page, "seen")).toContainText("<img src=x>");
      await expectTidy(page);
    });
  });
}
