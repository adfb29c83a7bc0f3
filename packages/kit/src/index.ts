export { print, println } from "./print";
export { Random } from "./random";
export { Scanner } from "./scanner";
