import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["types"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // The player runs in workers too, so it must not reach for the DOM.
  { files: ["js/**"], languageOptions: { globals: globals.worker } },
  { files: ["example/**", "test/**"], languageOptions: { globals: globals.browser } },
  // Generated, with one signature for every decoder.
  { files: ["js/decoder.js"], rules: { "no-unused-vars": "off" } },
  { files: ["test/*.js"], languageOptions: { globals: globals.node } },
];
