// Builds a static page for each problem, and their index.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { imported } from './bundle.mjs';
import { escaped } from './metadata.mjs';
import { choiceOfLanguage, staticPage } from './static-page.mjs';

const WORDS = {
  en: {
    all: 'Problems to practise',
    about:
      'Each has a statement, a picture of its idea, and a checker that finds the smallest input on which your program fails.',
    find: 'Find by number, name or title',
    noneFound: 'No problem goes by that.',
    passed: 'passed',
    example: 'Example',
    asJson: 'The arguments are written as JSON, one on each line.',
    picture: 'Watch it being solved',
    noScript: 'With JavaScript, a figure here plays the example step by step.',
    check: 'Check my code',
    stuck: 'If you are stuck',
    mistakes: 'Common mistakes',
    cited: (number) => `Commonly cited as ${number}`,
  },
  ko: {
    all: '연습 문제',
    about:
      '문제마다 설명과 풀이 그림, 그리고 내 코드가 틀리는 가장 작은 입력을 찾아 주는 채점기가 있습니다.',
    find: '번호, 이름, 제목으로 찾기',
    noneFound: '찾는 문제가 없습니다.',
    passed: '통과',
    example: '예제',
    asJson: '인자는 한 줄에 하나씩 JSON으로 적습니다.',
    picture: '풀이 과정 보기',
    noScript: 'JavaScript를 켜면 예제를 푸는 과정을 한 단계씩 볼 수 있습니다.',
    check: '내 코드의 반례 찾기',
    stuck: '막혔다면',
    mistakes: '흔한 실수',
    cited: (number) => `흔히 부르는 번호: ${number}`,
  },
};

const prose = (text) => escaped(text).replace(/`(.*?)`/g, '<code>$1</code>');
const block = (text) => `<pre tabindex="0"><code>${escaped(text)}</code></pre>`;
const fold = (title, content) => `<details><summary>${title}</summary>${content}</details>`;

function problemBody({ engine, catalogue, library, headings }, language, problem) {
  const { name, number, title, example, isFunction } = problem;
  const [words, statement] = [WORDS[language], catalogue.statementOf(name, language)];
  const parts = ['input', 'output', 'limits'].map(
    (part) => `<h2>${headings[part]}</h2><p>${prose(statement[part])}</p>`,
  );
  const mistakes = engine.mistakes
    .filter((mistake) => mistake.problem === name)
    .map((mistake) => library.mistakeText(mistake.name, language))
    .map((text) => `<li><b>${escaped(text.title)}.</b> ${escaped(text.explanation)}</li>`);
  return `<h1>${escaped(title[language])}</h1>
<p class="names"><code>${name}</code>${number && ` · ${words.cited(number)}`}</p>
<p>${prose(statement.task)}</p>
${parts.join('\n')}
<h2>${words.example}</h2>${isFunction ? `<p>${words.asJson}</p>` : ''}
<div class="example"><div><b>${headings.input}</b>${block(example)}</div><div><b>${headings.output}</b>${block(engine.judge(name, example))}</div></div>
<p><a class="action" href="../../index.html#check=${name}&amp;${language}">${words.check}</a></p>
<h2>${words.stuck}</h2>
${fold(headings.hint, `<p>${prose(statement.hint)}</p>`)}
${fold(headings.idea, `<p>${prose(statement.idea)}</p>`)}
${fold(words.mistakes, `<ul>${mistakes.join('')}</ul>`)}
${fold(headings.solution, block(catalogue.solutionOf(name)))}
<h2>${words.picture}</h2>
<noscript><p>${words.noScript}</p></noscript>
<figure><pathlight-player problem="${name}" panels="queue distances" editable>${escaped(example)}</pathlight-player></figure>
`;
}

function indexBody(topics, language) {
  const words = WORDS[language];
  const item = ({ name, number, title }) =>
    `<li data-problem="${name}" data-names="${escaped([number, name, title.en, title.ko].join('|'))}"><a href="${name}.html">${escaped(title[language])}</a> <span class="tick">✓ ${words.passed}</span><span class="number">${number || name}</span></li>`;
  const sections = topics.map(
    ({ title, problems }) =>
      `<section class="topic"><h2>${title}</h2><ul>${problems.map(item).join('\n')}</ul></section>`,
  );
  return `<h1>${words.all}</h1><p>${words.about}</p>
<p><input id="find" type="search" hidden placeholder="${words.find}" aria-label="${words.find}"></p>
${sections.join('\n')}
<p id="none-found" role="status" hidden>${words.noneFound}</p>
`;
}

export async function buildProblemPages(site) {
  const [library, catalogue] = await Promise.all(
    ['wasm/src/index.ts', 'wasm/src/problems/catalogue.ts'].map(imported),
  );
  const engine = await library.createEngine();
  for (const [language, words] of Object.entries(WORDS)) {
    const folder = join(site, 'problems', language);
    mkdirSync(folder, { recursive: true });
    const write = (page) =>
      writeFileSync(
        join(folder, `${page.name}.html`),
        staticPage({ section: 'problems', language, ...page }),
      );
    const topics = catalogue.listedTopics(language).map(({ title, problems }) => ({
      title,
      problems: problems.map(({ name }) => engine.problem(name)),
    }));
    write({
      name: 'index',
      title: words.all,
      description: words.about,
      body: indexBody(topics, language),
      footer: '',
    });

    const headings = (await imported(`web/locales/${language}/page.ts`))[language].statement;
    const all = topics.flatMap(({ problems }) => problems);
    const link = (to, text) =>
      `<a href="${to?.name ?? 'index'}.html">${text.replace('…', escaped(to?.title[language] ?? words.all))}</a>`;
    for (const [at, problem] of all.entries()) {
      write({
        name: problem.name,
        title: problem.title[language],
        description: catalogue.statementOf(problem.name, language).task.replaceAll('`', ''),
        body: problemBody({ engine, catalogue, library, headings }, language, problem),
        footer: link(all[at - 1], '← …') + link(all[at + 1], '… →'),
      });
    }
  }
  writeFileSync(join(site, 'problems/index.html'), choiceOfLanguage('problems'));
}
