// A demo in which a student calls a Scanner's methods, and watches the input being used up.
import { Scanner } from "@gridbook/kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

const METHODS = ["hasNextInt", "nextInt", "next", "nextLine"] as const;
type ScannerMethod = (typeof METHODS)[number];

/** Shows what each of a Scanner's methods takes from `text`, and what it leaves. */
export function ScannerLab({ text }: { text: string }): JSX.Element {
  const [calls, setCalls] = useState<ScannerMethod[]>([]);
  const scanner = new Scanner(text);
  const results = calls.map((method) => {
    try {
      return `${method}() gives ${JSON.stringify(scanner[method]())}`;
    } catch (error) {
      return `${method}() throws ${(error as Error).name}`;
    }
  });
  const read = text.length - scanner["source"]!.unread.length;

  return (
    <div class="demo not-content">
      <p class="caption">
        The user has typed this. Call the methods, and watch what each one takes.
      </p>
      <p class="tape row">
        {[...text].map((character, index) => (
          <span class={index < read ? "taken caption" : index === read ? "next" : undefined}>
            {character.replace("\n", "⏎").replace(" ", "␣")}
          </span>
        ))}
      </p>
      <div class="controls">
        {METHODS.map((method) => (
          <button type="button" onClick={() => setCalls([...calls, method])}>
            {method}()
          </button>
        ))}
        <button type="button" onClick={() => setCalls([])}>
          Start again
        </button>
      </div>
      <p class="says" role="status">
        {results.length > 0 &&
          `${results.at(-1)}. ${read} of ${text.length} characters taken after call ${calls.length}.`}
      </p>
    </div>
  );
}
