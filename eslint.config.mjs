import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { "max-len": ["error", 100] } },
  {
    files: ["judge/web/static/**"],
    languageOptions: {
      globals: { ...globals.browser, Chart: false, CodeMirror: false, katex: false },
    },
  },
  {
    files: ["config/support/**"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    // Some of their functions run in the page.
    files: ["tests/browser/**", "bench/*.mjs"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
];
