export { outlineOf, stubOf, type Outline } from "./outline";
