// Builds web/lessons/{en,ko}/*.md into static pages.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { root } from '../../wasm/toolchain/process.mjs';
import { imported, writeClassicScript } from './bundle.mjs';
import { loweredCss } from './floor.mjs';
import { escaped } from './metadata.mjs';
import { choiceOfLanguage, staticPage } from './static-page.mjs';

export const LESSONS = [
  'bfs',
  'regions',
  'states',
  'zero-one-bfs',
  'dijkstra',
  'bellman-ford',
  'floyd-warshall',
  'compared',
  'dijkstra-decrease-key',
  'spfa',
  'dag',
  'johnson',
  'bidirectional',
  'a-star',
  'dfs',
  'ties',
  'elephant',
  'shark',
];

/** `{{5 figure query}}`: a number in the prose, and how tests/web/lessons.test.js gets it from the engine. */
export const CLAIM = /\{\{(?!listing)(\S+) (\S+) ([^}]+)\}\}/g;

const WORDS = {
  en: {
    index: 'Lessons',
    folds: {
      cpp: 'The same in C++',
      java: 'The same in Java',
      pseudocode: 'The same in pseudocode',
    },
    noScript:
      'With JavaScript, each figure can be played and changed. Without it, a figure shows its input: an edge or a row on each line.',
  },
  ko: {
    index: '강의',
    folds: {
      cpp: '같은 코드를 C++로 보기',
      java: '같은 코드를 Java로 보기',
      pseudocode: '의사코드로 보기',
    },
    noScript:
      'JavaScript를 켜면 그림을 재생하고 고칠 수 있습니다. 지금은 그림 대신 입력을 한 줄에 간선이나 행 하나씩 보여 줍니다.',
  },
};

export const sourceOf = (language, name) =>
  readFileSync(join(root, 'web/lessons', language, `${name}.md`), 'utf8');

const titleOf = (language, name) => /^# (.+)/.exec(sourceOf(language, name))[1];

/** An algorithm's listing, or that of a puzzle with a mode of its own. */
export function listingSource(name, code) {
  const ending = { python: 'py', pseudocode: 'pseudo' }[code] ?? code;
  const paths = [`web/listings/${name}.${ending}`, `web/modes/${name}/listing.${ending}`];
  return readFileSync(paths.map((path) => join(root, path)).find(existsSync), 'utf8');
}

async function listings() {
  const { linesOf, programText } = await imported('web/listings/lines.ts');
  return (name, code) =>
    `<pre tabindex="0"><code>${escaped(programText(linesOf(listingSource(name, code))))}</code></pre>`;
}

const IMAGES = join(root, 'web/lessons/images');

/** `![alt](name)` is an export of the page, kept for each language and theme. */
function image(language, name, alt) {
  const file = (theme) => `${name}-${language}-${theme}.svg`;
  const [size] = /width="\d+" height="\d+"/.exec(readFileSync(join(IMAGES, file('light')), 'utf8'));
  return `<figure class="still"><picture><source media="(prefers-color-scheme: dark)" srcset="../images/${file('dark')}"><img src="../images/${file('light')}" ${size} loading="lazy" alt="${alt}"></picture></figure>`;
}

function page(language, name, listing) {
  const words = WORDS[language];
  const markdown = sourceOf(language, name).replace(CLAIM, '$1');
  const fold = ([code, title]) =>
    `<details><summary>${title}</summary>${listing(name, code)}</details>`;
  const body = marked
    .parse(markdown)
    .replace(
      /<p>\{\{listing\}\}<\/p>/,
      () => listing(name, 'python') + Object.entries(words.folds).map(fold).join(''),
    )
    .replace(/<p><img src="([\w-]+)" alt="([^"]*)"><\/p>/g, (_, file, alt) =>
      image(language, file, alt),
    )
    .replace('<figure>', () => `<noscript><p>${words.noScript}</p></noscript>\n<figure>`);
  const at = LESSONS.indexOf(name);
  const [before, after] = [LESSONS[at - 1] ?? 'index', LESSONS[at + 1] ?? 'index'];
  const link = (to, text) =>
    `<a href="${to}.html">${text.replace('…', to === 'index' ? words.index : escaped(titleOf(language, to)))}</a>`;
  return staticPage({
    section: 'lessons',
    language,
    name,
    title: titleOf(language, name),
    description: markdown.split('\n\n')[1].replaceAll('\n', ' '),
    body,
    footer: `${at < 0 ? '<span></span>' : link(before, '← …')}${link(after, '… →')}`,
  });
}

export async function buildLessons(site) {
  const listing = await listings();
  for (const language of Object.keys(WORDS)) {
    const folder = join(site, 'lessons', language);
    mkdirSync(folder, { recursive: true });
    for (const name of ['index', ...LESSONS])
      writeFileSync(join(folder, `${name}.html`), page(language, name, listing));
  }
  cpSync(IMAGES, join(site, 'lessons/images'), { recursive: true });
  writeFileSync(join(site, 'lessons/index.html'), choiceOfLanguage('lessons'));
  const styles = ['web/views/picture/palette.css', 'web/lessons/lesson.css'].map((path) =>
    loweredCss(join(root, path)),
  );
  writeFileSync(join(site, 'lessons/lesson.css'), styles.join('\n'));
  await writeClassicScript('web/lessons/main.ts', join(site, 'lessons.js'));
}
