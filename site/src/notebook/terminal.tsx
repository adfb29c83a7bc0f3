import type { Turn } from "@gridbook/grader/front-end";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, randomSeed } from "./client";
import { file } from "./store";

/** How many turns stay on the screen. Laying out all of a long game would slow each Enter. */
const SCROLLBACK = 100;

/** Plays the student's `main`, as it was when Start was pressed. */
export function Terminal(): JSX.Element {
  const game = useRef<{ source: string; seed: number; typed: string[] }>();
  const [turns, setTurns] = useState<Turn[]>([]);
  const { wantsInput, problem } = turns.at(-1) ?? {};
  const screen = useRef<HTMLPreElement>(null);
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    screen.current!.scrollTop = screen.current!.scrollHeight;
    // As a JSX property, "off" would count as true in Safari.
    input.current!.setAttribute("autocorrect", "off");
    if (wantsInput) input.current!.focus({ preventScroll: true });
    // The input is disabled now. Not Restart, which one more Enter would press.
    else if (document.activeElement?.matches(".terminal :disabled"))
      screen.current!.focus({ preventScroll: true });
  }, [turns]);

  async function play(): Promise<void> {
    const asked = game.current!;
    const typed = [...asked.typed];
    const turn = await ask(asked, "play", typed).catch((error: Error) => ({
      events: [],
      problem: error.message,
    }));
    if (asked === game.current) setTurns((all) => (typed.length ? [...all, turn] : [turn]));
  }

  function start(): void {
    game.current = { source: file.value.source, seed: randomSeed(), typed: [] };
    void play();
  }

  function enter(event: Event): void {
    event.preventDefault();
    game.current!.typed.push(input.current!.value);
    input.current!.value = "";
    void play();
  }

  const isOutdated = game.current && file.value.source !== game.current.source;
  const hasOutput = turns.some(({ events }) => events.length > 0);
  const ending = turns.length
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
          {turns.length ? "Restart" : "Start"}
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
