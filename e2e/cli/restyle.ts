// Rewrites TypeScript in other styles that mean the same.
import ts from "typescript";

/** By name, a function's declaration in another style. The name is exported further down. */
export const FUNCTION_STYLES = {
  plain: ({ name, async, params, body }) => `${async} function ${name}(${params}) ${body}`,
  arrow: ({ name, async, params, body }) => `const ${name} = ${async} (${params}) => ${body};`,
  wrapper: ({ name, async, params, body }) => `${async} function ${name}Inner(${params}) ${body}
    function ${name}(...args) { return ${name}Inner(...args); }`,
  decorated: ({ name, async, params, body }) =>
    `const ${name} = ((inner) => (...args) => inner(...args))(${async} function (${params}) ${body});`,
  method: ({
    name,
    async,
    params,
    body,
  }) => `const ${name}Owner = { ${async} ${name}(${params}) ${body} };
    const ${name} = (...args) => ${name}Owner.${name}(...args);`,
};

/** By name, what a method becomes: in its class, at the start of the constructor, and after the class. */
export const METHOD_STYLES = {
  plain: ({ name, params, body }) => ({ member: `${name}(${params}) ${body}` }),
  field: ({ name, params, body }) => ({ member: `${name} = (${params}) => ${body};` }),
  assigned: ({ name, params, body }) => ({ start: `this.${name} = (${params}) => ${body};` }),
  getter: ({ name, params, body }) => ({
    member: `get ${name}() { return (${params}) => ${body}; }`,
  }),
  bound: ({ name, params, body }) => ({
    member: `${name}(${params}) ${body}`,
    start: `this.${name} = this.${name}.bind(this);`,
  }),
  private: ({ name, params, body }) => ({
    member: `#${name}(${params}) ${body} ${name}(...args) { return this.#${name}(...args); }`,
  }),
  prototype: ({ name, params, body }, owner) => ({
    after: `${owner}.prototype.${name} = function (${params}) ${body};`,
  }),
};

export const EXPORT_STYLES = {
  list: (names) => `export { ${names} };`,
  object: (names) => `module.exports = { ${names} };`,
  assign: (names) => `Object.assign(module.exports, { ${names} });`,
  chain: (names) => `module.exports = exports = { ${names} };`,
  filled: (names) =>
    `const all = {}; ${names.map((name) => `all.${name} = ${name};`).join(" ")} module.exports = all;`,
};

const has = (node, kind) => node.modifiers?.some((modifier) => modifier.kind === kind);

const partsOf = (node) => ({
  name: node.name?.getText(),
  async: has(node, ts.SyntaxKind.AsyncKeyword) ? "async" : "",
  params: node.parameters.map((parameter) => parameter.getText()).join(", "),
  body: node.body.getText(),
});

function restyleClass(node, choose) {
  const owner = node.name.text;
  const methods = node.members
    .filter(ts.isMethodDeclaration)
    .map((method) => choose(METHOD_STYLES)(partsOf(method), owner));
  const all = (part) => methods.map((method) => method[part] ?? "").join("\n");
  const fields = node.members.filter(ts.isPropertyDeclaration).map((field) => field.getText());
  const { params, body } = partsOf(node.members.find(ts.isConstructorDeclaration));
  return `class ${owner} {
    ${fields.join("\n")}
    ${all("member")}
    constructor(${params}) { ${all("start")} ${body} }
  }
  ${all("after")}`;
}

/** `choose` picks one of a table of styles, anew for each function and method. */
export function restyle(source, choose) {
  const { statements } = ts.createSourceFile("a.ts", source, ts.ScriptTarget.Latest, true);
  const exported = [];
  const texts = statements.map((node) => {
    const isExported = has(node, ts.SyntaxKind.ExportKeyword);
    if (ts.isVariableStatement(node) && isExported) {
      exported.push(...node.declarationList.declarations.map(({ name }) => name.getText()));
      return node.getText().replace("export ", "");
    }
    if (!ts.isFunctionDeclaration(node) && !ts.isClassDeclaration(node)) return node.getText();
    if (isExported) exported.push(node.name.text);
    if (ts.isClassDeclaration(node)) return restyleClass(node, choose);
    return choose(FUNCTION_STYLES)(partsOf(node));
  });
  return [...texts, choose(EXPORT_STYLES)(exported)].join("\n");
}
