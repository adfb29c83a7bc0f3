// Plays the student's `main`, as it was when Start was pressed.
import type { Turn } from "@gridbook/feedback";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { randomSeed } from "./lazy-client";
import type { StoredNotebook } from "./stored-notebook";

/** How many turns stay on the screen. Laying out all of a long game would slow each Enter. */
const SCROLLBACK = 100;

/** The sandbox cannot wait for input, so each turn runs `main` again with all that has been typed. */
interface Game {
  source: string;
  seed: number;
  typed: string[];
}

export function Terminal({
  notebook: { store, grader },
}: {
  notebook: StoredNotebook;
}): JSX.Element {
  const game = useRef<Game>();
  const [turns, setTurns] = useState<Turn[]>([]);
  const { wantsInput, problem } = turns.at(-1) ?? {};
  const screen = useRef<HTMLPreElement>(null);
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    if (!screen.current || !input.current) return;
    screen.current.scrollTop = screen.current.scrollHeight;
    // As a JSX property, "off" would count as true in Safari.
    input.current.setAttribute("autocorrect", "off");
    if (wantsInput) input.current.focus({ preventScroll: true });
    // The input has just been disabled. Restart must not get the focus, or one more Enter would press it.
    else if (document.activeElement?.matches(".terminal :disabled"))
      screen.current.focus({ preventScroll: true });
  }, [turns]);

  async function play(played: Game): Promise<void> {
    const typed = [...played.typed];
    const turn = await grader
      .ask(played, "play", typed)
      .catch((error: Error) => ({ events: [], problem: error.message }));
    const wasRestarted = played !== game.current;
    if (!wasRestarted) setTurns((earlier) => (typed.length > 0 ? [...earlier, turn] : [turn]));
  }

  function start(): void {
    game.current = { source: store.file.value.source, seed: randomSeed(), typed: [] };
    void play(game.current);
  }

  function enter(event: Event): void {
    event.preventDefault();
    if (!game.current || !input.current) return;
    game.current.typed.push(input.current.value);
    input.current.value = "";
    void play(game.current);
  }

  const isOutdated = game.current && store.file.value.source !== game.current.source;
  const hasOutput = turns.some(({ events }) => events.length > 0);
  const hasStarted = turns.length > 0;
  const ending = hasStarted
    ? (problem ?? "The program has ended.")
    : "Press Start to run your main.";
  return (
    <div class="terminal screen column">
      <pre ref={screen} role="log" aria-label="Your program's output" tabIndex={0}>
        {turns.length > SCROLLBACK && <span class="ending">{"Earlier output is not kept.\n"}</span>}
        {turns.slice(-SCROLLBACK).map((turn) => (
          <span key={turn}>
            {turn.events.map(([kind, text]) => (
              <span class={kind}>{text}</span>
            ))}
          </span>
        ))}
        {!wantsInput && <span class="ending">{hasOutput ? `\n${ending}` : ending}</span>}
      </pre>
      <p class="says" role="status">
        {isOutdated &&
          `This ${wantsInput ? "is running" : "came from"} your older code. Press Restart to run your changes.`}
      </p>
      <form class="controls" onSubmit={enter}>
        <button type="button" class="primary" onClick={start}>
          {hasStarted ? "Restart" : "Start"}
        </button>
        <input
          ref={input}
          aria-label="Input for your program"
          disabled={!wantsInput}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
        <button type="submit" disabled={!wantsInput}>
          Enter
        </button>
      </form>
    </div>
  );
}
