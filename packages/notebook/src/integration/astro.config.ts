// What `gridbook dev` and `gridbook build` use in a course, which so needs no config of its own.
import gridbook from "./index";

export default { integrations: [gridbook()] };
