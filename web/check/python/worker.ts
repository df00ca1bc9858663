import type { loadPyodide } from 'pyodide';
import { type Files, fetchFrom, importBytes, serve } from '../serve.ts';
import { interpreter } from './interpreter.ts';

serve(async (files: Files) => {
  fetchFrom((name) => files[name]);
  const load: typeof loadPyodide = (await importBytes(files['pyodide.mjs'])).loadPyodide;
  const python = await load({
    indexURL: 'memory:/',
    lockFileContents: new TextDecoder().decode(files['pyodide-lock.json']),
    createPyodideModule: (await importBytes(files['pyodide.asm.mjs'])).default,
    jsglobals: {},
  });
  return interpreter(python);
});
