import type { JSX } from "preact";

const NAMES: Record<string, string> = { "#": "closed", "*": "mine", ".": "empty" };

/** A still field, from what `toString` gives, with a / for each line break. A cell in [ ] is ringed. */
export default function Still({ label, rows }: { label: string; rows: string }): JSX.Element {
  const cells = rows.split("/").map((row) => row.trim().split(" "));
  const signOf = (cell: string): string => cell.replace(/[[\]]/g, "");
  const spoken = cells.map(
    (row, at) => `Row ${at}: ${row.map((cell) => NAMES[signOf(cell)] ?? signOf(cell)).join(", ")}.`,
  );
  return (
    <figure class="picture not-content mines">
      <figcaption>{label}</figcaption>
      <div role="img" aria-label={spoken.join(" ")} style={{ "--cols": cells[0].length }}>
        <span />
        {cells[0].map((_, col) => (
          <span>{col}</span>
        ))}
        {cells.map((row, at) => [
          <span>{at}</span>,
          ...row.map((cell) => (
            <i
              class={signOf(cell) === "#" ? "off" : "on"}
              data-face={signOf(cell).replace(/[#.]/, "").replace("*", "✹")}
              data-mark={cell.startsWith("[") ? "chosen" : undefined}
            />
          )),
        ])}
      </div>
    </figure>
  );
}
