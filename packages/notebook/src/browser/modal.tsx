import { render, type ComponentChildren } from "preact";
import { Button } from "./button";
import { pageElement } from "./elements";

/** Opens a dialog over the page. `contentOf` is given the way to close it. */
export function showModal(
  title: string,
  className: string,
  contentOf: (close: () => void) => ComponentChildren,
): void {
  const dialog = document.createElement("dialog");
  const close = (): void => dialog.close();
  dialog.className = `${className} panel`;
  dialog.ariaLabel = title;
  dialog.onclose = (): void => {
    render(null, dialog);
    dialog.remove();
  };
  const header = (
    <header class="controls">
      <h2>{title}</h2>
      <Button label="✕" aria-label="Close" action={close} />
    </header>
  );
  render([header, contentOf(close)], dialog);
  pageElement("floating").append(dialog);
  dialog.showModal();
}
