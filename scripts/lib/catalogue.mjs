// Writes the modules `#algorithms` and `#problems`, from the built engine and the problems' Markdown.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { Failure, root } from '../../wasm/toolchain/process.mjs';

const LANGUAGES = ['en', 'ko'];
const PROSE = ['Input', 'Output', 'Limits', 'Idea'];

async function builtEngine(folder) {
  const load = async (name) => (await import(pathToFileURL(join(folder, name)).href)).default;
  const module = await WebAssembly.compile(
    gunzipSync(Buffer.from(await load('library-bytes.js'), 'base64')),
  );
  return (await load('library.js'))({
    instantiateWasm: (imports, receive) =>
      receive(new WebAssembly.Instance(module, imports), module),
  });
}

const oneLine = (text = '') => text.trim().replace(/\s*\n\s*/g, ' ');

/** The items of a list such as "- `key`: text". */
function itemsIn(text = '') {
  const items = text.matchAll(/^- `([\w-]+)`:((?:.|\n )*)/gm);
  return Object.fromEntries(Array.from(items, ([, key, value]) => [key, oneLine(value)]));
}

function readWords(problem, language) {
  const path = `engine/problems/${problem}/${language}.md`;
  if (!existsSync(join(root, path))) throw new Failure(`${path} is missing.`);
  const [head, ...rest] = readFileSync(join(root, path), 'utf8').split(/^## (.+)$/m);
  const sections = new Map(
    rest.flatMap((name, at) => (at % 2 ? [] : [[name.trim(), rest[at + 1]]])),
  );
  const [, title, task] = /^# (.+)([\s\S]*)/.exec(head) ?? [];
  const absent = title ? PROSE.find((name) => !sections.has(name)) : 'a title';
  if (absent) throw new Failure(`${path} lacks ${absent}.`);
  const mistakes = [...sections].filter(([name]) => name.startsWith('Mistake '));
  return {
    words: {
      title: title.trim(),
      messages: itemsIn(sections.get('Messages')),
      terms: itemsIn(sections.get('Terms')),
      picture: itemsIn(sections.get('Picture')),
      mistakes: Object.fromEntries(mistakes.map(([name, text]) => [name.slice(8), itemsIn(text)])),
    },
    statement: {
      task: oneLine(task),
      ...Object.fromEntries(PROSE.map((name) => [name.toLowerCase(), oneLine(sections.get(name))])),
    },
  };
}

export async function writeCatalogue(folder) {
  const engine = await builtEngine(folder);
  const problems = engine.problems();
  const byLanguage = (part) =>
    Object.fromEntries(
      LANGUAGES.map((language) => [
        language,
        Object.fromEntries(problems.map(({ name }) => [name, readWords(name, language)[part]])),
      ]),
    );
  const exported = {
    problems,
    mistakes: engine.mistakes(),
    words: byLanguage('words'),
    statements: byLanguage('statement'),
  };
  const lines = Object.entries(exported).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(join(folder, 'problems.js'), lines.join(''));
  const algorithms = Object.fromEntries(engine.algorithms().map((facts) => [facts.name, facts]));
  writeFileSync(join(folder, 'algorithms.js'), `export default ${JSON.stringify(algorithms)};\n`);
}
