// What the editor needs for HTML and CSS. Only a lesson with such a file loads it.
export { css } from "@codemirror/lang-css";
export { html } from "@codemirror/lang-html";
