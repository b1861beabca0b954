import js from "@eslint/js";
import globals from "globals";

// A name from a file must stay text, so nothing may be parsed as HTML.
const parsers = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

const BRANCHES = [
  "IfStatement, ConditionalExpression, CatchClause, SwitchCase[test], LogicalExpression[operator!='??']",
  "ForStatement, ForInStatement, ForOfStatement, WhileStatement, DoWhileStatement",
].join();

// The limit of the C++, counted as there. ESLint's own rule also counts each default value, `??` and `?.`.
const complexity = {
  create(context) {
    const counts = [];
    return {
      "Program, :function": () => counts.push(1),
      [BRANCHES]: () => counts[counts.length - 1]++,
      ":function:exit"(node) {
        const count = counts.pop();
        if (count > 3) {
          context.report({ node, message: `The complexity is ${count}, and the limit is 3.` });
        }
      },
    };
  },
};

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    plugins: { project: { rules: { complexity } } },
    rules: { eqeqeq: "error", "no-restricted-properties": ["error", ...parsers], "project/complexity": "error" },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
