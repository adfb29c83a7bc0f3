// The offer to give a comment to the other students whom it may fit.
import { plural } from "@gridbook/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SimilarGroup } from "../protocol";
import type { MarkingStore, Offer, OfferedGroup } from "./store";

/** A longer list is folded, so that it does not push the code away. */
const MAX_UNFOLDED = 8;

export function OfferView({ store, offer }: { store: MarkingStore; offer: Offer }): JSX.Element {
  if (offer.groups.length === 0)
    return (
      <p class="offer caption">
        Nobody who lacks this comment wrote this part alike, or fails here in the same way.
      </p>
    );

  // A student may be in both groups, and is offered no longer once either has been added.
  const served = new Set(offer.groups.flatMap(({ added = [] }) => added.map(({ id }) => id)));
  return (
    <>
      {offer.groups.map((group) => {
        const members = group.members.filter(({ place }) => !served.has(place.id));
        if (group.added) return <Added key={group.reason} store={store} {...group} />;
        if (members.length === 0) return null;
        return <Group key={group.reason} store={store} reason={group.reason} members={members} />;
      })}
    </>
  );
}

type GroupProps = OfferedGroup & { store: MarkingStore };

function Added({ store, reason, added = [] }: GroupProps): JSX.Element {
  return (
    <div class="offer">
      <div class="controls">
        <span role="status">{`Added for ${plural(added.length, "other")}.`}</span>
        <button onClick={() => store.answerOffer("uncopy", reason, added)}>Undo</button>
      </div>
    </div>
  );
}

function Group({ store, reason, members }: GroupProps): JSX.Element {
  const [unticked, setUnticked] = useState<string[]>([]);
  const chosen = members.map(({ place }) => place).filter(({ id }) => !unticked.includes(id));

  function toggle(id: string): void {
    const others = unticked.filter((each) => each !== id);
    setUnticked(unticked.includes(id) ? others : [...others, id]);
  }

  return (
    <div class="offer">
      <details open={members.length <= MAX_UNFOLDED}>
        <summary>{describeGroup(reason, members.length)}</summary>
        {members.map(({ place: { id, line, functionName }, code }) => (
          <label>
            <input type="checkbox" checked={!unticked.includes(id)} onChange={() => toggle(id)} />
            <span>
              {store.list.labelOf(id)},{" "}
              {line ? `line ${line}` : `on ${functionName ?? "the work"} as a whole`}
            </span>{" "}
            {code && <code>{code}</code>}
          </label>
        ))}
      </details>
      <div class="controls">
        <button
          disabled={chosen.length === 0}
          onClick={() => store.answerOffer("copy", reason, chosen)}
        >
          {`Add this comment for ${plural(chosen.length, "other")}`}
        </button>
      </div>
    </div>
  );
}

function describeGroup(reason: SimilarGroup["reason"], size: number): string {
  const others = plural(size, "other");
  if (reason === "same code") return `${others} wrote this part alike`;
  return `${others} ${size === 1 ? "fails" : "fail"} in the same way`;
}
