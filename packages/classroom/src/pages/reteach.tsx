import { plural, textOf } from "@gridbook/common";
import { FailureView } from "@gridbook/widgets";
import type { JSX } from "preact";
import type { Row } from "../results/row";
import type { Group } from "../reteach/groups";
import { Listing } from "./listing";
import { remarksOf } from "./remarks";

const MAX_OPEN = 5;
const MAX_GROUPS = 30;

export const link = ({ page, hasNoPage, name, id }: Row): JSX.Element | string =>
  hasNoPage ? name || id : <a href={page}>{name || id}</a>;

export function Reteach({ groups }: { groups: Group[] }): JSX.Element {
  const rest = groups.slice(MAX_GROUPS);
  return (
    <section>
      <h2>What to reteach</h2>
      <p class="caption">
        {groups.length > 0
          ? "Students whose code fails in the same way, the largest group first."
          : "Nothing that was written fails a check."}
      </p>
      {groups.slice(0, MAX_GROUPS).map((group, index) => (
        <Card {...group} isOpen={index < MAX_OPEN} />
      ))}
      {rest.length > 0 && (
        <p class="caption">
          Left off: {plural(rest.length, "smaller group")}, of at most{" "}
          {plural(rest[0].members.length, "student")} each.
        </p>
      )}
    </section>
  );
}

function Card({ names, members, example, isOpen }: Group & { isOpen: boolean }): JSX.Element {
  const { row, check, lines, firstLine } = example;
  const failure = { ...check.failure!, excerpt: undefined, printed: undefined };
  const remarks = remarksOf([{ ...check, failure }]);
  const isOfCheck = failure.kind !== "syntax" && failure.kind !== "missing";
  return (
    <details class="card group" open={isOpen}>
      <summary>
        <strong>{plural(members.length, "student")}</strong>
        {names.length > 0 ? " in " : " whose file cannot run"}
        {names.map((name, index) => [index > 0 && ", ", <code>{name}</code>])}
        {isOfCheck && (
          <span class="caption">
            {textOf(check.hint) ||
              `Fails${check.isHidden ? " the hidden check" : ""} “${check.title}”`}
          </span>
        )}
      </summary>
      <FailureView {...check} failure={failure} clues={undefined} hint={undefined} />
      {lines.length > 0 && (
        <>
          <p class="caption">As {link(row)} wrote it</p>
          <Listing lines={lines} firstLine={firstLine} remarks={remarks} />
        </>
      )}
      <p class="members">{members.map((each, index) => [index > 0 && " · ", link(each)])}</p>
    </details>
  );
}
