import js from "@eslint/js";
import globals from "globals";

export default [
  // The benchmark has its own.
  { ignores: ["**/target", "web/types", "bench"] },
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
  // The back ends run in workers too, so they must not reach for the DOM.
  { files: ["web/js/**", "crates/*/js/**"], languageOptions: { globals: globals.worker } },
  {
    files: ["web/example/**", "**/test/**", "**/tests/**", "**/page.js", "xtask/**"],
    languageOptions: { globals: globals.browser },
  },
  // Generated, with one signature for every decoder.
  { files: ["web/js/decoder.js"], rules: { "no-unused-vars": "off" } },
  { files: ["web/test/*.js", "**/tests/browser/**"], languageOptions: { globals: globals.node } },
  // What those tests put on their pages.
  {
    files: ["**/tests/browser/**"],
    languageOptions: { globals: { canvas: false, probe: false, program: false, wasm: false } },
  },
];
