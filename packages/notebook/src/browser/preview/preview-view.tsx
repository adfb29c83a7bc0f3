// A preview, beside one cell: the page in a frame, and under it what its code has printed or broken.
import { textOf } from "@gridbook/common";
import type { PreviewMessage } from "@gridbook/feedback";
import { BASE_CSS, CONTENT_POLICY } from "@gridbook/feedback/safe-page";
import { Prose } from "@gridbook/widgets";
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../button";
import type { LivePage } from "./live-page";
import type { FromFrame, ToFrame } from "./messages";

/** frame.ts, which bundle.cjs supplies. */
declare const FRAME_SCRIPT: string;

const LABELS: Record<PreviewMessage["kind"], string> = {
  print: "",
  notice: "",
  error: "Error",
  page: "Clue",
};

/** Only the script with the nonce can run, so nothing that the page holds could. */
function frameDocument(): string {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const policy = `${CONTENT_POLICY}; script-src 'nonce-${nonce}'`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>Your page</title><style>${BASE_CSS}</style><script nonce="${nonce}">${FRAME_SCRIPT}</script>`;
  return `<!doctype html><html lang="en"><head>${head}</head><body></body></html>`;
}

/** Passes the frame's inputs to the page, and each state of the page to the frame. Gives the way to stop. */
function connect(frame: HTMLIFrameElement, live: LivePage): () => void {
  /** Rises each time that the frame starts. */
  const starts = signal(0);
  let answers = 0;
  let drawn = "";

  function onMessage({ source, data }: MessageEvent<FromFrame>): void {
    if (source !== frame.contentWindow) return;
    if ("isReady" in data) starts.value++;
    else live.act(data.input, () => (answers = data.number));
  }
  addEventListener("message", onMessage);
  const stop = effect(() => {
    const { page, focus, load } = live.shown.value;
    const version = `${starts.value} ${load}`;
    if (!page || starts.value === 0) return;
    const message: ToFrame = { page, focus, answers, isNew: version !== drawn };
    drawn = version;
    // The frame has no origin that could be named.
    frame.contentWindow?.postMessage(message, "*");
  });
  return () => {
    removeEventListener("message", onMessage);
    stop();
  };
}

/** `beside` is the name of its cell. */
export function PreviewView({ live, beside }: { live: LivePage; beside: string }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const source = useMemo(frameDocument, []);
  useLayoutEffect(() => connect(frame.current as HTMLIFrameElement, live), []);
  return (
    <section class="preview" aria-label={`The preview beside ${beside}`}>
      <header class="controls">
        <PagePicker live={live} />
        <Button label="Reload" of="the preview" class="quiet" action={() => live.reload()} />
      </header>
      <iframe
        ref={frame}
        title={`Your page, beside ${beside}`}
        sandbox="allow-scripts allow-forms"
        srcdoc={source}
      />
      <Messages live={live} />
    </section>
  );
}

function PagePicker({ live }: { live: LivePage }): JSX.Element {
  const { files, file, shown } = live;
  const isLoading = shown.value.load === 0;
  if (files.length === 1 || isLoading)
    return <span class="caption">{isLoading ? "Starting the preview…" : "Preview"}</span>;
  return (
    <select
      aria-label="The page to preview"
      value={file.value}
      onChange={({ currentTarget }) => (file.value = currentTarget.value)}
    >
      {files.map((name) => (
        <option>{name}</option>
      ))}
    </select>
  );
}

function Messages({ live }: { live: LivePage }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const messages = live.messages.value;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [messages]);
  return (
    <div ref={list} class="console" tabIndex={messages.length > 0 ? 0 : undefined}>
      {messages.map(({ kind, words, at }) => (
        <p data-kind={kind}>
          {LABELS[kind] && <strong>{LABELS[kind]} </strong>}
          {kind === "print" ? <samp>{textOf(words)}</samp> : <Prose words={words} />}
          {at && !LABELS[kind] && <small class="caption">{` ${at.file}:${at.line}`}</small>}
        </p>
      ))}
      {live.isStopped.value && <p>The page has stopped. Edit your code, or press Reload.</p>}
    </div>
  );
}
