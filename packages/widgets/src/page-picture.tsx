// Shows a student's web page in a frame in which no script can run.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface PagePictureProps {
  /** A document that has been made safe to show. Feedback makes these. */
  html: string;
  caption: string;
}

const MAX_HEIGHT = 420;

/** Makes the frame as tall as its page, and brings what is outlined into view. */
function fit(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument;
  if (!page?.body) return;
  // A frame that shrank too would move the player's buttons at each step.
  const height = Math.min(page.documentElement.offsetHeight + 2, MAX_HEIGHT);
  frame.style.height = `${Math.max(height, parseFloat(frame.style.height) || 0)}px`;
  const lit = page.querySelector("[data-gridbook-lit]")?.getBoundingClientRect();
  const isOutOfView = lit && (lit.top < 0 || lit.bottom > frame.clientHeight);
  if (isOutOfView) frame.contentWindow?.scrollBy(0, lit.top - frame.clientHeight / 3);
}

export function PagePicture({ html, caption }: PagePictureProps): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const first = useRef(html).current;
  const shown = useRef(html);

  // To load each new page would flicker, and would add to the browser's history.
  function update(): void {
    const root = frame.current?.contentDocument?.documentElement;
    if (!frame.current || !root?.querySelector("style")) return;
    if (shown.current !== html)
      root.replaceChildren(
        ...new DOMParser().parseFromString(html, "text/html").documentElement.children,
      );
    shown.current = html;
    fit(frame.current);
  }
  useLayoutEffect(update, [html]);

  return (
    <figure class="page-picture">
      <figcaption class="caption">{caption}</figcaption>
      <iframe
        ref={frame}
        title={caption}
        sandbox="allow-same-origin"
        srcdoc={first}
        onLoad={update}
      />
    </figure>
  );
}
