import { Board, OwnCodeSwitch, useCodeEdits } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CELLS, MINE_COUNT, minesAvoiding, rowsOf, SIDE } from "./rules";
import { ownView, rightView, type View } from "./view";

interface Game extends View {
  mines: Set<number>;
  moves: number[];
  flags: number[];
}

const NEW: Game = { ...rightView(new Set(), []), mines: new Set(), moves: [], flags: [] };
const RULES =
  "Open every cell that has no mine. A number says how many mines touch that cell. Your first move is always safe. To flag a mine, click it with the right button, or use Place flags.";

const takenBack = (game: Game, count: number): Game => {
  const moves = game.moves.slice(0, game.moves.length - count);
  const { mines, flags } = game;
  return moves.length === 0 ? NEW : { ...rightView(mines, moves), mines, moves, flags };
};

export default function Minesweeper(): JSX.Element {
  const [game, setGame] = useState(NEW);
  const [isOwn, setIsOwn] = useState(false);
  const [isFlagging, setIsFlagging] = useState(false);
  // The student's code answers later, so changes queue up and each starts from the one before.
  const latest = useRef(Promise.resolve(game));
  const change = (next: (game: Game) => Game | Promise<Game>): void => {
    latest.current = latest.current.then(next);
    void latest.current.then(setGame);
  };
  useCodeEdits(() => change((now) => takenBack(now, now.departure === undefined ? 0 : 1)));

  const hasLost = ({ moves, mines }: Game): boolean => moves.some((cell) => mines.has(cell));
  const leftIn = ({ opened, mines }: Game): number =>
    CELLS.filter((cell) => !opened.has(cell) && !mines.has(cell)).length;

  const press = (cell: number, isFlag: boolean): void =>
    change(async (now) => {
      const { flags, opened, departure } = now;
      if (opened.has(cell) || departure !== undefined || hasLost(now) || leftIn(now) === 0)
        return now;
      // A flag guards its cell against a stray click, so only flagging takes it away.
      if (flags.includes(cell))
        return isFlag ? { ...now, flags: flags.filter((each) => each !== cell) } : now;
      if (isFlag) return { ...now, flags: [...flags, cell] };
      const moves = [...now.moves, cell];
      const mines = moves.length === 1 ? minesAvoiding(cell) : now.mines;
      const view = isOwn ? await ownView(mines, moves) : rightView(mines, moves);
      return typeof view === "string"
        ? { ...now, says: view, isWrong: true }
        : { ...view, mines, moves, flags };
    });

  const { mines, moves, flags, opened, numbers, says, isWrong, departure } = game;
  const isLost = hasLost(game);
  const isWon = leftIn(game) === 0 && !isWrong;

  function faceOf(row: number, col: number): [string, string] {
    const cell = row * SIDE + col;
    if (mines.has(cell) && (opened.has(cell) || isLost)) return ["✹", "mine"];
    if (opened.has(cell))
      return [String(numbers[cell] || "").slice(0, 3), `${String(numbers[cell])} mines around`];
    return flags.includes(cell) || isWon ? ["⚑", "flagged"] : ["", "closed"];
  }

  function flagAt(event: JSX.TargetedMouseEvent<HTMLElement>): void {
    const [row, col] = (event.target as HTMLElement).dataset.place?.split(",").map(Number) ?? [];
    if (row === undefined) return;
    event.preventDefault();
    press(row * SIDE + col, true);
  }

  const ending = isLost
    ? "That was a mine. Undo, or start a new game."
    : isWon && "You cleared the field!";
  return (
    <section class="demo not-content mines" aria-label="Play Minesweeper" data-won={isWon}>
      <div class="beside" onContextMenu={flagAt}>
        <Board
          label="Minefield"
          cells={rowsOf((cell) => opened.has(cell))}
          faceOf={faceOf}
          onPress={(row, col) => press(row * SIDE + col, isFlagging)}
          markOf={(row, col) => row * SIDE + col === departure && "wrong"}
        />
        <div class="stack">
          <p class="figures" aria-live="polite" aria-atomic="true">
            <span>
              <b>{isWon ? 0 : MINE_COUNT - flags.filter((cell) => !opened.has(cell)).length}</b>{" "}
              mines to flag
            </span>
            <span>
              <b>{leftIn(game) - (MINE_COUNT - mines.size)}</b> safe cells left
            </span>
          </p>
          <p class={isWrong ? "says wrong" : "says"} role="status">
            {(!isWrong && ending) || says || RULES}
          </p>
          <div class="controls">
            <button type="button" class="primary" onClick={() => change(() => NEW)}>
              New game
            </button>
            <button
              type="button"
              aria-disabled={moves.length === 0}
              onClick={() => change((now) => takenBack(now, 1))}
            >
              Undo
            </button>
            <button
              type="button"
              aria-pressed={isFlagging}
              onClick={() => setIsFlagging(!isFlagging)}
            >
              Place flags
            </button>
          </div>
          <div class="controls">
            <OwnCodeSwitch isOn={isOwn} onChange={setIsOwn} />
          </div>
        </div>
      </div>
    </section>
  );
}
