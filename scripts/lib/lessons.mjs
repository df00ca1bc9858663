// Builds web/lessons/{en,ko}/*.md into static pages.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { root } from '../../wasm/toolchain/process.mjs';
import { bundle, writeClassicScript } from './bundle.mjs';
import { loweredCss } from './floor.mjs';

export const LESSONS = [
  'bfs',
  'zero-one-bfs',
  'dijkstra',
  'bellman-ford',
  'floyd-warshall',
  'elephant',
  'shark',
];

/** `{{5 figure query}}`: a number in the prose, and how tests/web/lessons.test.js gets it from the engine. */
export const CLAIM = /\{\{(?!listing)(\S+) (\S+) ([^}]+)\}\}/g;

const WORDS = {
  en: {
    language: 'English',
    index: 'Lessons',
    playground: 'Playground',
    inCpp: 'The same in C++',
    noScript:
      'With JavaScript, each figure can be played and changed. Without it, a figure shows its input: an edge or a row on each line.',
  },
  ko: {
    language: '한국어',
    index: '강의',
    playground: '플레이그라운드',
    inCpp: '같은 코드를 C++로 보기',
    noScript:
      'JavaScript를 켜면 그림을 재생하고 고칠 수 있습니다. 지금은 그림 대신 입력을 한 줄에 간선이나 행 하나씩 보여 줍니다.',
  },
};

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const sourceOf = (language, name) =>
  readFileSync(join(root, 'web/lessons', language, `${name}.md`), 'utf8');

const titleOf = (language, name) => escaped(/^# (.+)/.exec(sourceOf(language, name))[1]);

/** An algorithm's listing, or that of a puzzle with a mode of its own. */
export function listingSource(name, code) {
  const ending = code === 'python' ? 'py' : 'cpp';
  const paths = [`web/listings/${name}.${ending}`, `web/modes/${name}/listing.${ending}`];
  return readFileSync(paths.map((path) => join(root, path)).find(existsSync), 'utf8');
}

async function listings() {
  const { outputFiles } = await bundle('web/listings/lines.ts', { format: 'esm', write: false });
  const { linesOf, programText } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  return (name, code) =>
    `<pre tabindex="0"><code>${escaped(programText(linesOf(listingSource(name, code))))}</code></pre>`;
}

function page(language, name, listing) {
  const words = WORDS[language];
  const other = language === 'en' ? 'ko' : 'en';
  const markdown = sourceOf(language, name).replace(CLAIM, '$1');
  const body = marked
    .parse(markdown)
    .replace(
      /<p>\{\{listing\}\}<\/p>/,
      () =>
        `${listing(name, 'python')}<details><summary>${words.inCpp}</summary>${listing(name, 'cpp')}</details>`,
    )
    .replace('<figure>', () => `<noscript><p>${words.noScript}</p></noscript>\n<figure>`);
  const at = LESSONS.indexOf(name);
  const [before, after] = [LESSONS[at - 1] ?? 'index', LESSONS[at + 1] ?? 'index'];
  const link = (to, text) =>
    `<a href="${to}.html">${text.replace('…', to === 'index' ? words.index : titleOf(language, to))}</a>`;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${escaped(markdown.split('\n\n')[1].replaceAll('\n', ' '))}">
<title>${titleOf(language, name)} · Pathlight</title>
<link rel="icon" href="../../icon.svg">
<link rel="alternate" hreflang="${other}" href="../${other}/${name}.html">
<link rel="stylesheet" href="../lesson.css">
<script src="../../figure.js" defer></script>
<script src="../../lessons.js" defer></script>
</head>
<body>
<header>
<a class="home" href="index.html"><img src="../../icon.svg" alt="" width="24" height="24">${words.index}</a>
<a href="../../index.html">${words.playground}</a>
<a href="../${other}/${name}.html" lang="${other}">${WORDS[other].language}</a>
</header>
<main>
${body}</main>
<footer>${at < 0 ? '<span></span>' : link(before, '← …')}${link(after, '… →')}</footer>
</body>
</html>
`;
}

export async function buildLessons(site) {
  const listing = await listings();
  for (const language of Object.keys(WORDS)) {
    const folder = join(site, 'lessons', language);
    mkdirSync(folder, { recursive: true });
    for (const name of ['index', ...LESSONS])
      writeFileSync(join(folder, `${name}.html`), page(language, name, listing));
  }
  const choices = Object.entries(WORDS).map(
    ([language, words]) =>
      `<li lang="${language}"><a href="${language}/index.html">${words.index} · ${words.language}</a></li>`,
  );
  writeFileSync(
    join(site, 'lessons/index.html'),
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pathlight</title><link rel="icon" href="../icon.svg"><link rel="stylesheet" href="lesson.css">
<main><h1>Pathlight</h1><ul>${choices.join('')}</ul></main></html>\n`,
  );
  const styles = ['web/views/picture/palette.css', 'web/lessons/lesson.css'].map((path) =>
    loweredCss(join(root, path)),
  );
  writeFileSync(join(site, 'lessons/lesson.css'), styles.join('\n'));
  await writeClassicScript('web/lessons/main.ts', join(site, 'lessons.js'));
}
