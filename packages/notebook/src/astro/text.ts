import type { MarkdownInstance, MDXInstance } from "astro";

/** A page's or a lesson's file, as Astro has compiled it. */
export type Text = MarkdownInstance<object> | MDXInstance<object>;
