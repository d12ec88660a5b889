import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const TEXT_STAYS_TEXT = "Text from mods and links must never become HTML; set `textContent`.";

export default typescript.config(js.configs.recommended, typescript.configs.recommended, {
  languageOptions: { globals: { ...globals.browser, ...globals.node } },
  rules: {
    "no-eval": "error",
    "no-restricted-properties": [
      "error",
      ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
        property,
        message: TEXT_STAYS_TEXT,
      })),
    ],
  },
});
