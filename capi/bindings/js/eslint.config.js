// Run from the root of the repository, for this package, the tower defence, and their tests.
import js from "@eslint/js";
import typescript from "typescript-eslint";

const globals = ["Buffer", "console", "fetch", "process", "setTimeout", "TextEncoder", "URL", "WebAssembly"];
const sources = ["**/src/**/*.ts"];

export default [
  { ignores: ["**/dist"] },
  js.configs.recommended,
  { languageOptions: { globals: Object.fromEntries(globals.map((name) => [name, "readonly"])) } },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: sources })),
  {
    files: sources,
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
];
