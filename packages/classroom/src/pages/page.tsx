// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- for importers of this package
/// <reference path="./css.d.ts" />
import widgetsCss from "@gridbook/widgets/widgets.css";
import type { ComponentChildren, JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import reportCss from "./report.css";

/** A page's headline numbers, by their labels. One that is undefined is left out. */
export function Figures({ of }: { of: Record<string, string | number | undefined> }): JSX.Element {
  const shown = Object.entries(of).filter(([, value]) => value !== undefined);
  return (
    <p class="figures">
      {shown.map(([label, value]) => (
        <span>
          <b>{value}</b> {label}
        </span>
      ))}
    </p>
  );
}

/** A page that needs no other file, and may run no script. */
export function page(title: string, body: ComponentChildren, ownCss = ""): string {
  return `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: widgetsCss + reportCss + ownCss }} />
      </head>
      <body>
        <main>{body}</main>
      </body>
    </html>,
  )}\n`;
}
