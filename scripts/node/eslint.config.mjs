import js from "@eslint/js";
import globals from "globals";

// A name from a file must stay text, so nothing may be parsed as HTML.
const parsers = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "no-restricted-properties": ["error", ...parsers] } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
