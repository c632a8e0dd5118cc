// Paths are from the top of the repository, where the `lint` script runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "one-var": ["error", "never"], // web/modules.py sees only the first name of an export
      "prefer-const": "error",
    },
  },
  { languageOptions: { globals: globals.browser } },
  // The syntax of the oldest browsers. types/types.test.js sees to the rest.
  { files: ["spyhost/**/*.js"], languageOptions: { ecmaVersion: 2021 } },
  { files: ["tests/{pages,bench}/**/*.js"], languageOptions: { globals: globals.node } },
];
