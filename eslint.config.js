import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  // A test runs in Node, and sends some of its functions to the page.
  { files: ["xt/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
