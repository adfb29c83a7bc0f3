// Synthetic answers, each with the files that must lose points for it.
import type { Variant } from "@gridbook/grader";
import { readFileSync } from "node:fs";

/** The reference's file, with one text in the place of another. */
function edited(file: string, from: string | RegExp, to: string): Record<string, string> {
  const text = readFileSync(`${__dirname}/solution/${file}`, "utf8");
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`${file} has no ${from}.`);
  return { [file]: changed };
}

const inGame = (name: string, from: string | RegExp, to: string): Variant => ({
  name,
  files: edited("game.js", from, to),
  loses: ["game.js"],
});

const LISTENER = 'light.addEventListener("click", () => press(row, column));';

const MISTAKES: Variant[] = [
  inGame("the starter's bug is still there", '"click", start)', '"click", start())'),
  inGame("press is not given its place", "() => press(row, column)", "press"),
  inGame(
    "the event is named onclick",
    'light.addEventListener("click"',
    'light.addEventListener("onclick"',
  ),
  inGame("no care is taken at the edges", "if (light) ", ""),
  inGame("the class is added, and never taken away", "classList.toggle", "classList.add"),
  inGame("the class has a dot", 'toggle("on")', 'toggle(".on")'),
  inGame(
    "the move is counted after it is shown",
    /moves\+\+;\s+showStatus\(\);/,
    "showStatus();\n  moves++;",
  ),
  inGame(
    "the message is never cleared",
    /document.querySelector\("#message"\).*/,
    'if (hasWon) document.querySelector("#message").textContent = "You win!";',
  ),
  inGame("a list is compared with null", 'querySelector(".on")', 'querySelectorAll(".on")'),
  inGame("a handler loops for ever", "moves++;", "while (moves >= 0) moves++;"),
  inGame("the selector of the count has no #", '"#moves"', '"moves"'),
  {
    name: "the selector of a lit light has no dot",
    files: edited("game.js", 'querySelector(".on")', 'querySelector("on")'),
    loses: ["game.js", "index.html"],
  },
  {
    name: "the count has a class for its id",
    files: edited("index.html", 'id="moves"', 'class="moves"'),
    loses: ["game.js", "index.html"],
  },
  {
    name: "the message has no role",
    files: edited("index.html", ' role="status"', ""),
    loses: ["index.html"],
  },
  {
    name: "the style's selector has a space",
    files: edited("style.css", ".light.on", ".light .on"),
    loses: ["style.css"],
  },
  {
    name: "the style sets the colour of the text",
    files: edited("style.css", "background-color: gold", "color: gold"),
    loses: ["style.css"],
  },
];

const RIGHT: Variant[] = [
  {
    name: "onclick",
    files: edited("game.js", LISTENER, "light.onclick = () => press(row, column);"),
  },
  {
    name: "one listener on the board",
    files: {
      "game.js": `${edited("game.js", LISTENER, "")["game.js"]}
board.addEventListener("click", ({ target }) => {
  const [, row, column] = target.id.split("-").map(Number);
  if (target.matches(".light")) press(row, column);
});`,
    },
  },
  {
    name: "the lit lights are counted",
    files: edited(
      "game.js",
      'querySelector(".on") === null',
      'getElementsByClassName("on").length === 0',
    ),
  },
  { name: "innerText", files: edited("game.js", /textContent/g, "innerText") },
  { name: "innerHTML", files: edited("game.js", /textContent/g, "innerHTML") },
  {
    name: "the short form of a background",
    files: edited(
      "style.css",
      ".light.on {\n  background-color: gold",
      ".on {\n  background: #fc0",
    ),
  },
];

export default [...MISTAKES, ...RIGHT];

export const allowedMutants = {
  "The starter gives each light its label, and the lesson asks for no change to that": [
    "makeLight: `Row ${row + 1}, column ${column + 1}` => ``",
    "makeLight: column + 1 => column - 1",
    "makeLight: row + 1 => row - 1",
  ],
};
