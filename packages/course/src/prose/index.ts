// Lessons and pages as their authors wrote them, in Markdown or MDX.
export { dropComments } from "./comments";
export { type Document, errorIn, parseBody, readDocument, takeTitle } from "./document";
export { type FrontMatter, readFrontMatter } from "./front-matter";
export { type AddressOf, type Link, linkTo, rewriteLinks } from "./links";
export { findPages, pagesFolderOf } from "./page-files";
