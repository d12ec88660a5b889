// How CodeMirror treats each kind of file. Its layout and the colours around the code are in editor.css.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { oneDarkHighlightStyle } from "@codemirror/theme-one-dark";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import data from "editor-data";
import { suggest } from "./completion/suggest";

const LUA = [
  StreamLanguage.define(lua),
  autocompletion({ override: [complete], icons: false }),
  // Tab only accepts a completion, so that it can still move the focus out of the code.
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
];
const TOML = StreamLanguage.define(toml);

export function codeSetup(path: string): Extension {
  return [
    /\.lua$/i.test(path) ? LUA : /\.toml$/i.test(path) ? TOML : [],
    lintGutter(),
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightActiveLine(),
    highlightSpecialChars(),
    syntaxHighlighting(oneDarkHighlightStyle),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-label": `Text of ${path}` }),
  ];
}

function complete(context: CompletionContext): CompletionResult | null {
  const found = suggest(data.api, context.state.sliceDoc(0, context.pos));
  if (!found || !(found.isEager || context.explicit || found.from < context.pos)) return null;
  return { from: found.from, options: found.options, validFor: /^\w*$/ };
}
