// Run from the top of the repository, as .ci/run does.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // A forgotten variable would silently be one of these properties of the window.
      "no-restricted-globals": [
        "error",
        "event",
        "name",
        "length",
        "top",
        "status",
        "close",
        "open",
      ],
    },
  },
];
