const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // A starter's search is left for the user to write.
  { files: ["**/starters/*"], rules: { "no-unused-vars": ["error", { args: "none" }] } },
];
