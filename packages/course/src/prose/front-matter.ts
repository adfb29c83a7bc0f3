// What the front matter of a page or a lesson may hold. Other keys are passed over, since a file
// may have been written for another site.
import { nearest } from "@gridbook/common";
import * as z from "zod";
import { line, scalar, time } from "../calendar/fields";
import type { Moment } from "../calendar/time";
import { type Document, errorIn } from "./document";

export interface FrontMatter {
  title?: string;
  summary?: string;
  description?: string;
  order?: number;
  /** For a page that is in no unit, the assignment that it leads up to. */
  before?: string;
  /** A grid for a lesson's card. */
  cover?: string;
  release?: Moment;
  draft?: boolean;
  /** A wide page that opens with a banner, as in Starlight. */
  hero?: {
    tagline?: string;
    image?: { html: string };
    actions?: { text: string; link: string }[];
  };
}

const text = (name: string): z.ZodType<string> => z.string(`Write the ${name} as text.`);

const order = scalar(
  (typed) => (typed && Number.isFinite(Number(typed)) ? Number(typed) : undefined),
  (typed) => `"${typed}" is not a place in an order. Write a number, such as 3.`,
);

const draft = scalar(
  (typed) => ({ true: true, yes: true, false: false, no: false })[typed.toLowerCase()],
  () => "Write draft: true to keep this page out of the built site, or delete this line.",
);

const HERO_FORM =
  "A hero has a tagline, an image with html, and a list of actions with text and link.";
const action = z.object({ text: z.string(HERO_FORM), link: z.string(HERO_FORM) }, HERO_FORM);
const hero = z
  .object(
    {
      tagline: z.string(HERO_FORM),
      image: z.object({ html: z.string(HERO_FORM) }, HERO_FORM),
      actions: z.array(action, HERO_FORM),
    },
    HERO_FORM,
  )
  .partial();

/** A misspelling of one of these would publish a page early. */
const WITHHOLDING = ["release", "draft"];

export function readFrontMatter(document: Document, zone: string | undefined): FrontMatter {
  const known = {
    title: line("title"),
    summary: text("summary"),
    description: text("description"),
    order,
    before: line("name of an assignment"),
    cover: text("cover"),
    release: time("start", zone),
    draft,
    hero,
  };
  const form = 'Give each key of the front matter a line of its own, such as "title: Loops".';
  const schema = z.preprocess((value) => value || {}, z.looseObject(known, form).partial());
  const found = document.frontMatter.parse(schema);
  for (const key of Object.keys(found).filter((each) => !(each in known))) {
    const meant = nearest(key, WITHHOLDING) ?? WITHHOLDING.find((each) => key.includes(each));
    if (meant)
      throw errorIn(
        document,
        document.frontMatter.lineOf([key]),
        `There is no key "${key}". Did you mean ${meant}?`,
      );
  }
  return found;
}
