// ESLint sees one file at a time, so circles are looked for here.
module.exports = {
  forbidden: [{ name: "no-circles", severity: "error", from: {}, to: { circular: true } }],
  options: {
    // An import of types alone counts too.
    tsPreCompilationDeps: true,
    includeOnly: "^(packages/[^/]+/src|assignments)/",
    exclude: "node_modules",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
