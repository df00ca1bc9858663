// Posts that were written against release 4f0ddb7, with every attribute that its element had.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openPage } from './browser.js';
import { shownIn } from './share.js';

const GRAPH = 'A B 4\nA C 1\nC B 2';
const SEA = '3\n0 0 0\n3 9 2\n1 0 1';

/** Attributes, text, and then the answer, the number of steps, and what the player must hold. */
const FIGURES = [
  ['algorithm="dijkstra" source="C" target="B"', GRAPH, '2', 5, '.vertex'],
  ['undirected source="B" layout="circle"', GRAPH, 'A 3\nB 0\nC 2', 12, '.vertex'],
  ['positions=\'[["A",0,0],["B",90,0],["C",40,70]]\' algorithm="a-star" target="B"', GRAPH, '3', 8],
  [
    'steps="2-4" step="3" panels="code" code="cpp"',
    GRAPH,
    'A 0\nB 3\nC 1',
    9,
    '[name=code] [value=cpp]:checked',
  ],
  ['editable theme="dark" lang="ko" playground="" target="B"', GRAPH, '3', 9, '[lang=ko] .tools'],
  ['predict autoplay target="B"', GRAPH, '3', 9, '.quiz'],
  ['mistake="dijkstra-first-sight" target="B"', GRAPH, '4', 8, '.notices p'],
  ['format="matrix" no-edge="9" first-number="1" target="2"', '0 5\n9 0', '5', 5],
  [
    'separator="bar" skip="1" header="yes" from="y" to="x" weight="w" decimal="comma"',
    'T\nx|y|w\na|b|1,5',
    'b 0\na 1.5',
    5,
  ],
  ['format="one-pair"', '2\n1\n1 2 7\n1 2', '7', 5],
  ['problem="grid" moves="king" digits="one-wall"', '010\n000', '2', 17, '.grid-floor'],
  ['', 'S.#\n..G', '3', 17, '.grid-floor'],
  ['format="city" source="1" target="2"', '1 40', '82', 4, 'canvas'],
  ['problem="elephant" editable', '0 1\n1 3', '5\n', 363, '.elephant-tools'],
  ['problem="shark" predict', SEA, '5\n', 93, '.quiz'],
  ['problem="16236" mistake="first-fish"', SEA, '7\n', 123, '.shark-fish'],
  ['problem="knight" case="2"', '2\n8\n0 0\n7 7\n4\n0 0\n1 2', '6\n1\n', 6],
];

test.each(['pathlight.js', 'figure.js'])('%s plays each released figure', async (script) => {
  const elements = FIGURES.map(
    ([attributes, text]) => `<pathlight-player ${attributes}>${text}</pathlight-player>`,
  );
  const { page, errors } = await openPage({
    html: `<meta charset="utf-8"><script src="${script}"></script>${elements.join('')}`,
  });
  const seen = await page.$$eval(
    'pathlight-player',
    (players, parts) =>
      Promise.all(
        players.map(async (player, at) => {
          await player.ready;
          const hasPart = player.shadowRoot.querySelector(parts[at] ?? '.picture') !== null;
          return [player.answer, player.stepCount, hasPart];
        }),
      ),
    FIGURES.map((figure) => figure[4]),
  );
  expect(seen).toEqual(FIGURES.map(([, , answer, steps]) => [answer, steps, true]));
  expect(errors).toEqual([]);
});

test.each(['index.html', 'embed.html'])('a released link opens in %s', async (path) => {
  const link = readFileSync(new URL('../released/documents/v1-link.txt', import.meta.url), 'utf8');
  const { page } = await openPage({ path: path + link.trim() });
  expect(await shownIn(page)).toMatchObject({
    step: 4,
    answer: '3.5',
    labels: ['서울', '대전', '부산'],
  });
});
