import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["built"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["page/**/*.js"], languageOptions: { globals: globals.browser } },
  // The functions that it hands to a page run there.
  { files: ["driver.js"], languageOptions: { globals: { ...globals.node, window: "readonly" } } },
];
