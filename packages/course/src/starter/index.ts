export { outlineOf, stubOf, type Contract, type Outline } from "../outline";
