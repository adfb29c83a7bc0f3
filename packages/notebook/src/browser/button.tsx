import type { ButtonHTMLAttributes, JSX } from "preact";
import { complain } from "./notice";

interface Props extends ButtonHTMLAttributes {
  label: string;
  /** What it acts on. A screen reader needs that to tell one cell's button from the next one's. */
  of?: string;
  action: () => unknown;
}

/** If its action fails, the toolbar says why. */
export function Button({ label, of, action, ...rest }: Props): JSX.Element {
  const press = async (): Promise<unknown> => action();
  return (
    <button aria-label={of && `${label} ${of}`} onClick={() => press().catch(complain)} {...rest}>
      {label}
    </button>
  );
}
