// The comments at one place, with any that is being written or was just removed.
import type { JSX } from "preact";
import type { Comment } from "../../marks/marked";
import type { CommentPlace } from "../protocol";
import { CommentEditor } from "./comment-editor";
import { OfferView } from "./offer";
import type { StudentProps } from "./props";
import { isAt } from "./store";

interface PlaceProps extends StudentProps {
  place: CommentPlace;
}

export function Comments({ store, shown, place }: PlaceProps): JSX.Element {
  const saved = shown.saved.marked.comments;
  const offer = store.offer.value;
  const draft = store.draft.value;

  // A removed comment leaves its Undo where it stood, so that no other slides under the pointer.
  const all = [...saved];
  for (const { comment, index } of store.removed.value)
    if (!saved.some(({ key }) => key === comment.key)) all.splice(index, 0, comment);
  const here = all.filter((comment) => isAt(comment, place));

  const entries = here.map((comment) => {
    const View = saved.includes(comment) ? SavedComment : RemovedComment;
    return <View store={store} shown={shown} place={place} comment={comment} />;
  });
  if (draft && isAt(draft.place, place)) {
    const editor = <CommentEditor key="editor" store={store} shown={shown} draft={draft} />;
    const edited = here.findIndex(({ key }) => key === draft.editing?.key);
    if (edited < 0) entries.push(editor);
    else entries[edited] = editor;
  }
  return (
    <>
      {entries}
      {offer && isAt(offer.place, place) && <OfferView store={store} offer={offer} />}
    </>
  );
}

type CommentProps = PlaceProps & { comment: Comment };

function SavedComment({ store, place, comment }: CommentProps): JSX.Element {
  const { text, marker } = comment;
  const isOwn = marker === store.overview.marker;
  return (
    <div class="said">
      <Subject comment={comment} />
      <p>{text}</p>
      <div class="controls">
        <small class="caption">{isOwn ? "You" : marker}</small>
        <button onClick={() => store.startDraft(place, comment)}>Edit</button>
        {place.line && (
          <button onClick={() => store.findSimilar(place, text)}>Same for others…</button>
        )}
        {isOwn && <button onClick={() => store.remove(place.id, comment)}>Remove</button>}
      </div>
    </div>
  );
}

function RemovedComment({ store, place, comment }: CommentProps): JSX.Element {
  return (
    <div class="said removed">
      <Subject comment={comment} />
      <del>{comment.text}</del>
      <div class="controls">
        <small class="caption" role="status">
          Removed
        </small>
        <button onClick={() => store.restore(place.id, comment)}>Undo</button>
      </div>
    </div>
  );
}

function Subject({ comment: { item, placeInWords } }: { comment: Comment }): JSX.Element | null {
  const subject = [item, placeInWords && `On ${placeInWords}`].filter(Boolean).join(". ");
  return subject ? <small class="caption">{subject}</small> : null;
}
