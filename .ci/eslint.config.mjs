import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    rules: {
      // The scripts share their top-level names, which tsc checks across files.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // One part of the recorder sets what another declares.
  { files: ["**/recorder/*.js"], rules: { "prefer-const": "off" } },
  { files: ["**/*.mjs"], languageOptions: { sourceType: "module" } },
];
