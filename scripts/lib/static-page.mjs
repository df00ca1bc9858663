// The frame round a lesson or a problem.
import { metadata } from './metadata.mjs';
import { PLAYGROUND } from './playground-pages.mjs';

export const WORDS = {
  en: { language: 'English', lessons: 'Lessons', problems: 'Problems', playground: 'Playground' },
  ko: { language: '한국어', lessons: '강의', problems: '문제', playground: '플레이그라운드' },
};

const versionsOf = (section, name) => ({
  en: `${section}/en/${name}.html`,
  ko: `${section}/ko/${name}.html`,
});

/** For SECTION/LANGUAGE/NAME.html. `title` and `description` are text, and the rest is HTML. */
export function staticPage({ section, language, name, title, description, body, footer }) {
  const words = WORDS[language];
  const other = language === 'en' ? 'ko' : 'en';
  const versions = versionsOf(section, name);
  const part = (to) =>
    `<a href="../../${to}/${language}/index.html"${to === section ? ' aria-current="true"' : ''}>${words[to]}</a>`;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${metadata({ path: versions[language], versions, title: `${title} · Pathlight`, description })}
<link rel="icon" href="../../icon.svg">
<link rel="stylesheet" href="../../lessons/lesson.css">
<script src="../../figure.js" defer></script>
<script src="../../lessons.js" defer></script>
</head>
<body>
<header>
<a class="home" href="../../${PLAYGROUND[language]}"><img src="../../icon.svg" alt="" width="26" height="26"><span>Pathlight</span></a>
<nav><a href="../../${PLAYGROUND[language]}#playground">${words.playground}</a>${part('problems')}${part('lessons')}</nav>
<a href="../${other}/${name}.html" lang="${other}">${WORDS[other].language}</a>
</header>
<main>
${body}</main>
<footer>${footer}</footer>
</body>
</html>
`;
}

/** For SECTION/index.html. */
export function choiceOfLanguage(section) {
  const choices = Object.entries(WORDS).map(
    ([language, words]) =>
      `<li lang="${language}"><a href="${language}/index.html">${words[section]} · ${words.language}</a></li>`,
  );
  const title = `${WORDS.en[section]} · ${WORDS.ko[section]} · Pathlight`;
  const head = metadata({
    path: `${section}/index.html`,
    versions: versionsOf(section, 'index'),
    title,
    description: 'Shortest paths, step by step, in English and Korean. 한 단계씩 보는 최단 경로.',
  });
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
${head}
<link rel="icon" href="../icon.svg"><link rel="stylesheet" href="../lessons/lesson.css">
<main><h1>Pathlight</h1><ul>${choices.join('')}</ul></main></html>\n`;
}
