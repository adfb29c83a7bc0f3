// All that needs the engine outside Jest. It is a bundle of its own, which `grade` need not parse.
export const TOOLS = {
  autograder: () => import("./autograder"),
  gradeClass: () => import("./commands/grade-class"),
  gradescope: () => import("./commands/gradescope"),
  handout: () => import("./commands/handout"),
  newAssignment: () => import("./commands/new-assignment"),
  direct: () => import("./direct"),
  leaks: () => import("./leaks"),
  play: () => import("./commands/play"),
  stub: () => import("./commands/stub"),
  summary: () => import("./class/summary"),
  types: () => import("./type-advice"),
  verify: () => import("./commands/verify"),
  watch: () => import("./watch"),
  junit: () => import("./render/junit"),
};
