// workbench.js: the editor, and all that runs code. It leaves itself on its script element.

import { checkJava, helperInputs, observeAll } from '../../wasm/src/web.ts';
import { CodeEditor } from './editor.ts';
import { programFor } from './programs.ts';

const tools = { programFor, checkJava, helperInputs, observeAll };
export type Tools = typeof tools;

customElements.define('pathlight-editor', CodeEditor);
Object.assign(document.currentScript ?? {}, { tools });
