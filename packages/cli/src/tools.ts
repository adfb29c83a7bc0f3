// All that needs the engine outside Jest. It is a bundle of its own, which `grade` need not parse.
export const TOOLS = {
  autograder: () => import("./commands/autograder"),
  gradeClass: () => import("@gridbook/classroom"),
  gradescope: () => import("@gridbook/course/gradescope"),
  handout: () => import("@gridbook/course/handout"),
  newAssignment: () => import("@gridbook/course/new-assignment"),
  direct: () => import("@gridbook/course/direct"),
  leaks: () => import("@gridbook/course/leaks"),
  play: () => import("./commands/play"),
  stub: () => import("@gridbook/course/stub"),
  summary: () => import("./render/class-summary"),
  types: () => import("@gridbook/course/type-advice"),
  verify: () => import("./commands/verify"),
  watch: () => import("./commands/watch"),
  junit: () => import("./render/junit"),
};
