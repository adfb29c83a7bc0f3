import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, randomSeed } from "./client";
import type { Called } from "./protocol";
import { file } from "./store";

/** Plays `main` by running it again from the start, with the same seed, for each line typed. */
export function Terminal(): JSX.Element {
  const game = useRef({ source: "", seed: 0, typed: [] as string[] });
  const [{ events, wantsInput, problem }, setState] = useState<Partial<Called>>({});
  const screen = useRef<HTMLPreElement>(null);
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    screen.current!.scrollTop = screen.current!.scrollHeight;
    // As a JSX property, "off" would count as true in Safari.
    input.current!.setAttribute("autocorrect", "off");
    if (wantsInput) input.current!.focus({ preventScroll: true });
  }, [events]);

  function replay(): void {
    ask(game.current, "call", "main", [[]], [...game.current.typed]).then(
      setState,
      (error: Error) => setState({ events: [], problem: error.message }),
    );
  }

  function start(): void {
    game.current = { source: file.value.source, seed: randomSeed(), typed: [] };
    replay();
  }

  function enter(event: Event): void {
    event.preventDefault();
    game.current.typed.push(input.current!.value);
    input.current!.value = "";
    replay();
  }

  const ending = !events ? "Press Start to run your main." : (problem ?? "The program has ended.");
  return (
    <div class="terminal">
      <pre ref={screen} role="log" aria-label="Your program's output" tabIndex={0}>
        {events?.map(([kind, text]) => (
          <span class={kind}>{kind === "typed" ? `${text}\n` : text}</span>
        ))}
        {!wantsInput && <span class="ending">{events?.length ? `\n${ending}` : ending}</span>}
      </pre>
      <form class="controls" onSubmit={enter}>
        <button type="button" class="primary" onClick={start}>
          {events ? "Restart" : "Start"}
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
