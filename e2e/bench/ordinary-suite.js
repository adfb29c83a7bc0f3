// An assignment as teachers write them: plain CommonJS, lists of objects, a class, and a Jest test for
// each example. Each function has right ways to write it, and wrong ones.

const PARTS = {
  authorsOf: {
    head: "function authorsOf(books)",
    right: [
      "return [...new Set(books.map((ITEM) => ITEM.author))];",
      "const OUT = []; for (const ITEM of books) if (!OUT.includes(ITEM.author)) OUT.push(ITEM.author); return OUT;",
    ],
    wrong: ["return books.map((ITEM) => ITEM.author);"],
  },
  totalPages: {
    head: "function totalPages(books)",
    right: [
      "return books.reduce((OUT, ITEM) => OUT + ITEM.pages, 0);",
      "let OUT = 0; for (let i = 0; i < books.length; i++) OUT += books[i].pages; return OUT;",
    ],
    wrong: [
      "let OUT = 0; for (let i = 1; i < books.length; i++) OUT += books[i].pages; return OUT;",
      "let OUT = 0; for (let i = 0; i <= books.length; i++) OUT += books[i].pages; return OUT;",
    ],
  },
  meanPages: {
    head: "function meanPages(books)",
    right: [
      "return books.length === 0 ? 0 : Math.round(totalPages(books) / books.length);",
      "if (!books.length) return 0; const OUT = totalPages(books) / books.length; return Math.round(OUT);",
    ],
    wrong: ["const OUT = totalPages(books) / books.length; return Math.round(OUT);"],
  },
  byYear: {
    head: "function byYear(books)",
    right: [
      "return [...books].sort((ITEM, b) => ITEM.year - b.year);",
      "const OUT = books.slice(); OUT.sort((a, b) => a.year - b.year); return OUT;",
    ],
    wrong: ["return books.sort((ITEM, b) => ITEM.year - b.year);"],
  },
  search: {
    head: "function search(books, word)",
    right: [
      "return books.filter((ITEM) => ITEM.title.toLowerCase().includes(word.toLowerCase()));",
      'const OUT = new RegExp(word, "i"); return books.filter((ITEM) => OUT.test(ITEM.title));',
    ],
    wrong: ["return books.filter((ITEM) => ITEM.title.includes(word));"],
  },
  label: {
    head: "function label(book)",
    right: [
      "const OUT = `${book.title} (${book.year})`; return OUT;",
      'const OUT = book.title + " (" + book.year + ")"; return OUT;',
    ],
    wrong: ["const OUT = `${book.title} (${book.yaer})`; return OUT;"],
  },
  Shelf: {
    head: "class Shelf",
    right: [
      "constructor(room) { this.room = room; this.books = []; } add(ITEM) { if (this.isFull()) return false; this.books.push(ITEM); return true; } isFull() { return this.books.length >= this.room; } pages() { return totalPages(this.books); }",
    ],
    wrong: [
      "constructor(room) { this.room = room; this.books = []; } add(ITEM) { if (this.isFull()) return false; this.books.push(ITEM); return true; } isFull() { return this.books.length > this.room; } pages() { return totalPages(this.books); }",
    ],
  },
};

const NAMES = Object.keys(PARTS);

const TESTS = `const { ${NAMES.join(", ")} } = require("./library");
const shelfOf = (count) => Array.from({ length: count }, (_, at) => ({
  title: (at % 3 ? "Tales " : "Maps ") + at, author: "Writer " + (at % 4), year: 2000 - ((at * 7) % 23), pages: 100 + at,
}));
const SIZES = [0, 1, 2, 5, 20];
const pagesIn = (count) => 100 * count + (count * (count - 1)) / 2;
describe("authorsOf", () => test.each(SIZES)("of %i books", (count) =>
  expect(authorsOf(shelfOf(count))).toEqual(shelfOf(Math.min(count, 4)).map((book) => book.author))));
describe("totalPages", () => test.each(SIZES)("of %i books", (count) =>
  expect(totalPages(shelfOf(count))).toBe(pagesIn(count))));
describe("meanPages", () => test.each(SIZES)("of %i books", (count) =>
  expect(meanPages(shelfOf(count))).toBe(count && Math.round(pagesIn(count) / count))));
describe("byYear", () => {
  test.each(SIZES)("sorts %i books", (count) =>
    expect(byYear(shelfOf(count))).toEqual(shelfOf(count).sort((a, b) => a.year - b.year)));
  test("leaves its list alone", () => {
    const books = shelfOf(5);
    byYear(books);
    expect(books).toEqual(shelfOf(5));
  });
});
describe("search", () => test.each([["Maps", 7], ["maps", 7], ["TALES 1", 8], ["atlas", 0]])("for %s", (word, count) =>
  expect(search(shelfOf(20), word)).toHaveLength(count)));
describe("label", () => test.each(shelfOf(3))("of $title", (book) =>
  expect(label(book)).toBe(book.title + " (" + book.year + ")")));
describe("Shelf", () => {
  let shelf;
  beforeEach(() => { shelf = new Shelf(2); });
  test("starts empty", () => expect(shelf.books).toEqual([]));
  test("add takes a book", () => expect(shelf.add(shelfOf(1)[0])).toBe(true));
  test("add refuses a third", () => expect(shelfOf(3).map((book) => shelf.add(book))).toEqual([true, true, false]));
  test("isFull at two", () => { shelfOf(2).forEach((book) => shelf.add(book)); expect(shelf.isFull()).toBe(true); });
  test("pages adds up", () => { shelfOf(2).forEach((book) => shelf.add(book)); expect(shelf.pages()).toBe(201); });
});
`;

const sourceOf = (bodyOf) =>
  [
    ...NAMES.map((name, at) => `${PARTS[name].head} {\n${bodyOf(PARTS[name], at)}\n}`),
    `module.exports = { ${NAMES.join(", ")} };\n`,
  ].join("\n");

/** No two students have the same text in any function. Every other one has one or two mistakes. */
function student(index) {
  const mistaken = index % 2 ? [(index >> 1) % NAMES.length, (index >> 3) % NAMES.length] : [];
  const text = sourceOf(({ right, wrong }, at) => {
    const ways = mistaken.includes(at) ? wrong : right;
    return ways[((index >> 1) + at) % ways.length];
  });
  return text.replaceAll("ITEM", `book${index}`).replaceAll("OUT", `result${index}`);
}

module.exports = { STARTER: sourceOf(() => ""), student, TESTS };
