// Writes the modules of wasm/src/built.d.ts but `#engine`, from the built engine and the problems' Markdown.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { Failure, root } from '../../wasm/toolchain/process.mjs';

const LANGUAGES = ['en', 'ko'];
const PROSE = ['Input', 'Output', 'Limits', 'Hint', 'Idea'];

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

function readFolder(folder, language) {
  const path = `engine/${folder}/${language}.md`;
  if (!existsSync(join(root, path))) throw new Failure(`${path} is missing.`);
  const [head, ...rest] = readFileSync(join(root, path), 'utf8').split(/^## (.+)$/m);
  const sections = new Map(
    rest.flatMap((name, at) => (at % 2 ? [] : [[name.trim(), rest[at + 1]]])),
  );
  const [, title, task] = /^# (.+)([\s\S]*)/.exec(head) ?? [];
  if (!title) throw new Failure(`${path} lacks a title.`);
  return { path, title: title.trim(), task, sections };
}

function readWords(folder, language) {
  const { title, sections } = readFolder(folder, language);
  const mistakes = [...sections].filter(([name]) => name.startsWith('Mistake '));
  return {
    title,
    messages: itemsIn(sections.get('Messages')),
    terms: itemsIn(sections.get('Terms')),
    picture: itemsIn(sections.get('Picture')),
    mistakes: Object.fromEntries(mistakes.map(([name, text]) => [name.slice(8), itemsIn(text)])),
  };
}

function readStatement(folder, language) {
  const { path, task, sections } = readFolder(folder, language);
  const absent = PROSE.find((name) => !sections.has(name));
  if (absent) throw new Failure(`${path} lacks ${absent}.`);
  const parts = PROSE.map((name) => [name.toLowerCase(), oneLine(sections.get(name))]);
  return { task: oneLine(task), ...Object.fromEntries(parts) };
}

/** A solution asserts the judge's promises for the tests' sake, which a reader does not need. */
const readSolution = (name) =>
  readFileSync(join(root, `engine/problems/${name}/solution.py`), 'utf8').replace(
    /^ *assert .*\n/gm,
    '',
  );

export async function writeCatalogue(folder) {
  const engine = await builtEngine(folder);
  const problems = engine.problems();
  const byLanguage = (read) =>
    Object.fromEntries(LANGUAGES.map((language) => [language, read(language)]));
  const byProblem = (read) => Object.fromEntries(problems.map(({ name }) => [name, read(name)]));
  const exported = {
    problems,
    mistakes: engine.mistakes(),
    statements: byLanguage((language) =>
      byProblem((name) => readStatement(`problems/${name}`, language)),
    ),
    solutions: byProblem(readSolution),
    topics: byLanguage((language) => itemsIn(readFolder('kit', language).sections.get('Topics'))),
  };
  const lines = Object.entries(exported).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(join(folder, 'problems.js'), lines.join(''));
  const write = (name, value) =>
    writeFileSync(join(folder, `${name}.js`), `export default ${JSON.stringify(value)};\n`);
  write('algorithms', Object.fromEntries(engine.algorithms().map((facts) => [facts.name, facts])));

  // A figure fetches the words of only one half.
  const [tales, others] = [true, false].map((isTale) =>
    problems.filter(({ view }) => (view === 'tale') === isTale),
  );
  const wordsOf = (some) =>
    byLanguage((language) => ({
      kit: readWords('kit', language),
      ...Object.fromEntries(
        some.map(({ name }) => [name, readWords(`problems/${name}`, language)]),
      ),
    }));
  write(
    'tales',
    tales.flatMap(({ name, number }) => [name, number]),
  );
  write('tale-words', wordsOf(tales));
  write('other-words', wordsOf(others));
}
