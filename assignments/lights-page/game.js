// An @ is a light that is on when the game starts.
const PUZZLE = ["..@.", ".@@@", "@.@.", "@@.."];

const board = document.querySelector("#board");
const restartButton = document.querySelector("#restart");
let moves = 0;

// Gives the button in a row and a column, or null if that is off the board.
function lightAt(row, column) {
  return document.getElementById(`light-${row}-${column}`);
}

function makeLight(row, column) {
  const light = document.createElement("button");
  light.id = `light-${row}-${column}`;
  light.setAttribute("aria-label", `Row ${row + 1}, column ${column + 1}`);
  light.classList.add("light");
  if (PUZZLE[row][column] === "@") light.classList.add("on");
  // Make a click on this light call press.
  return light;
}

function press(row, column) {
  // Flip this light and its neighbours, count the move, and call showStatus.
}

function showStatus() {
  // Show the count of moves, and the message if the game is won.
}

function start() {
  moves = 0;
  board.replaceChildren();
  for (let row = 0; row < PUZZLE.length; row++) {
    for (let column = 0; column < PUZZLE[row].length; column++) {
      board.append(makeLight(row, column));
    }
  }
  showStatus();
}

restartButton.addEventListener("click", start());
start();
