// Times marking in the built page, from pasting a class's codes to the table of marks.
import { gunzipSync, gzipSync } from 'node:zlib';
import { inChromium } from './chromium.mjs';

const STUDENTS = 60;
const KINDS = [
  ['dijkstra', 8],
  ['bellman-ford', 6],
  ['grid-a-star', 6],
];

const exercises = KINDS.map(([kind, size]) => ({
  kind,
  size,
  level: 'medium',
  predecessors: true,
  queue: true,
  brief: false,
}));
const packed = (value) => gzipSync(JSON.stringify(value)).toString('base64url');

/** A code with every box empty, which shows the boxes that there are. */
async function firstHandIn(page, link) {
  await page.goto(link);
  await page.fill('#student-id', 'first');
  await page.click('#begin');
  await page.locator('#hand-in').waitFor();
  return page.evaluate(async () => {
    const code = document.querySelector('#hand-in');
    while (!code.value) await new Promise(requestAnimationFrame);
    return code.value;
  });
}

export async function homework() {
  const fragment = `#hw=${packed({ homework: 1, title: 'Benchmark', exercises })}`;
  const code = await inChromium({}, (page) => firstHandIn(page, page.url() + fragment));
  const blank = JSON.parse(
    gunzipSync(Buffer.from(/\[(.*)\]/.exec(code)[1].replaceAll('+', '_'), 'base64url')),
  );
  // Wrong steps are the slowest to mark, so nearly every box is filled in wrongly.
  const answers = blank.answers.map((steps, at) =>
    steps.map((boxes, step) =>
      boxes.map((_, box) =>
        box > 0 ? `${step + box}/A` : ['ABCDEFGH'[step], '0', `${step % 6},${step >> 2}`][at],
      ),
    ),
  );
  const codes = Array.from(
    { length: STUDENTS },
    (_, id) => `PL1[${packed({ ...blank, id: `s${id}`, answers }).replaceAll('_', '+')}]`,
  );
  const ms = await inChromium({}, async (page) => {
    await page.click('#teach');
    await page.click('[data-item=marking]');
    await page.fill('#marking-link', fragment);
    const start = performance.now();
    await page.fill('#hand-ins', codes.join('\n'));
    await page.waitForFunction(
      (count) => document.querySelectorAll('#marks tbody tr').length === count,
      STUDENTS,
    );
    return Math.round(performance.now() - start);
  });
  console.log(
    '\n| Hand-ins | Exercises in each | To the table of marks, ms | Target |\n|--:|--:|--:|---|',
  );
  console.log(
    `| ${STUDENTS} | ${KINDS.length} | ${ms} | 5 s, ${ms <= 5000 ? 'met' : '**missed**'} |`,
  );
}
