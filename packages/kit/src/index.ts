// What student code imports: stand-ins for Java's Scanner, Random and System.out.

export { print, println } from "./print";
export { Random } from "./random";
export { Scanner } from "./scanner";
