import { describe, expect, test } from 'vitest';
import { desks } from '../../web/modes/page.ts';
import { openPage } from './browser.js';
import { touchDrag } from './player.js';

const [elephantExample, sharkExample, swamp] = ['elephant', 'shark', 'grid'].map(
  (mode) => desks[mode].first.input,
);
const phone = { viewport: { width: 360, height: 800 }, hasTouch: true };

async function openBoard(problem, input, { lang = 'en', ...options } = {}) {
  const html = `<!doctype html><meta charset="utf-8"><script src="pathlight.js"></script>
    <pathlight-player problem="${problem}" lang="${lang}" editable>${input}</pathlight-player>
    <div style="height: 200vh"></div>`;
  const { page, errors } = await openPage({ html, ...options });
  const player = page.locator('pathlight-player');
  await player.evaluate((element) => element.ready);
  const [surface, rows, columns] = {
    shark: ['.shark-water', Number.parseInt(input, 10), Number.parseInt(input, 10)],
    elephant: ['.elephant-wood', 10, 9],
    grid: ['.grid-floor', 8, 12],
  }[problem];
  const settled = (read) => async () => {
    await player.evaluate((element) => element.ready);
    return player.evaluate(read);
  };
  const at = async (row, column) => {
    const { x, y, width, height } = await page.locator(surface).boundingBox();
    return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * height) / rows];
  };
  return {
    page,
    errors,
    at,
    input: settled((element) => element.session.doc.input.trim()),
    answer: settled((element) => element.answer.trim()),
    step: settled((element) => element.step),
    seek: (step) =>
      player.evaluate((element, step) => Object.assign(element, { step }).ready, step),
    async drag(from, to) {
      await page.mouse.move(...(await at(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await at(...to)));
    },
    async swipe(...cells) {
      const points = await Promise.all(cells.map((cell) => at(...cell)));
      await touchDrag(
        page,
        points.map(([x, y]) => ({ x, y })),
      );
    },
    pick: (name) => page.getByRole('button', { name, exact: true }).click(),
    async press(...keys) {
      for (const key of keys) await page.locator('.picture').press(key);
    },
    sentences: () =>
      player.evaluate(async (element) => {
        const told = [];
        for (let step = 0; step < element.stepCount; step++) {
          element.step = step;
          await element.ready;
          told.push(element.shadowRoot.querySelector('.sentence').textContent);
        }
        return told;
      }),
  };
}

describe('the elephant', () => {
  test('tells and draws a blocked move, and ends with the path and every count', async () => {
    const { page, errors, sentences, seek } = await openBoard('elephant', elephantExample);
    const told = await sentences();
    expect(told[2]).toBe('(7, 3) → (4, 1) is blocked: a piece stands in the way on (5, 2).');
    expect(told).toContain('(7, 3) → (10, 5) would leave the board.');
    expect(told.at(-1)).toBe('The elephant takes the king in 2 moves: (7, 3) → (4, 5) → (1, 3).');
    expect(await page.locator('.board-arrow.path').count()).toBe(2);
    expect(await page.locator('.elephant-count').count()).toBe(89);
    await seek(2);
    expect(await page.locator('.board-cross').count()).toBe(1);
    expect(await page.locator('.elephant-count').count()).toBe(1);
    await page.getByLabel('All 90 points').check();
    expect(await page.locator('.elephant-count').count()).toBe(89);
    expect(errors).toEqual([]);
  });

  test('answers during a drag, which is one step to undo', async () => {
    const { page, drag, input, answer, press } = await openBoard('elephant', '0 1\n1 3');
    expect(await answer()).toBe('5');
    await drag([1, 3], [3, 3]);
    expect(await answer()).toBe('1');
    await page.mouse.up();
    expect(await input()).toBe('0 1\n3 3');
    await press('Control+z');
    expect(await input()).toBe('0 1\n1 3');
  });

  test('can be walled in by touch', async () => {
    const { page, at, answer, input, pick } = await openBoard('elephant', '0 0\n8 4', phone);
    await pick('Blocker');
    await page.touchscreen.tap(...(await at(0, 1)));
    await page.touchscreen.tap(...(await at(1, 0)));
    await expect.poll(answer).toBe('-1');
    await page.touchscreen.tap(...(await at(0, 1)));
    await expect.poll(input).toBe('0 0\n8 4\npiece 1 0');
  });

  test('has its pieces dragged by touch', async () => {
    const { swipe, input, answer, pick } = await openBoard('elephant', '0 1\n1 3', phone);
    await pick('Blocker');
    await swipe([1, 3], [7, 4]);
    await swipe([0, 1], [4, 2]);
    expect(await input()).toBe('4 2\n7 4');
    expect(await answer()).toBe('1');
  });

  test('is edited by keyboard alone', async () => {
    const { page, press, input } = await openBoard('elephant', '0 0\n8 4');
    await press('ArrowDown', 'Enter', 'ArrowRight', 'k', 'e', 'Shift+ArrowRight', 'e');
    expect(await input()).toBe('1 6\n1 1\npiece 1 0');
    expect(await page.locator('.board-cursor').isVisible()).toBe(true);
    expect(await page.getByText('(1, 6): Elephant, 0 moves').count()).toBe(1);
  });
});

describe('the shark', () => {
  test('tells refusals, ties and growth, and seeks to a meal', async () => {
    const { page, errors, sentences } = await openBoard('shark', sharkExample);
    const told = await sentences();
    expect(told[2]).toBe('The fish on (1, 2) is too big to pass: 4 > 2.');
    expect(told.join()).toMatch(/3 fish tie at distance 2\..*the leftmost wins: \(1, 1\)/);
    expect(told).toContain('2 fish tie at distance 4. The topmost wins: (1, 3), in row 1.');
    expect(told).toContain('After 2 meals at size 2, the shark grows to size 3.');
    expect(told.at(-1)).toMatch(/4 meals and 13 seconds/);
    await page.getByRole('button', { name: 'Go to meal 2' }).click();
    expect(await page.locator('.sentence').textContent()).toBe(
      '2 fish tie at distance 4. The shark eats the topmost, (1, 3). Clock: 2 + 4 = 6 seconds.',
    );
    expect(await page.locator('.shark-reason text').textContent()).toBe('topmost');
    expect(await page.locator('.shark-prey small').allTextContents()).toEqual([
      'leftmost',
      'topmost',
      'nearest',
      'nearest',
    ]);
    expect(errors).toEqual([]);
  });

  test('paints a stroke, and carries the shark over fish without harm', async () => {
    const { page, drag, input, press } = await openBoard('shark', '3\n9 0 0\n0 0 0\n0 0 0');
    await page.getByRole('button', { name: 'Fish of size 4' }).click();
    await drag([2, 1], [0, 1]);
    await page.mouse.up();
    expect(await input()).toBe('3\n9 4 0\n0 4 0\n0 4 0');
    await drag([0, 0], [0, 2]);
    await page.mouse.up();
    expect(await input()).toBe('3\n0 4 9\n0 4 0\n0 4 0');
    await press('Control+z', 'Control+z');
    expect(await input()).toBe('3\n9 0 0\n0 0 0\n0 0 0');
  });

  test('is painted and has its shark carried by touch', async () => {
    const { swipe, input, pick } = await openBoard('shark', '3\n9 0 0\n0 0 0\n0 0 0', phone);
    await pick('Fish of size 1');
    await swipe([2, 1], [0, 1]);
    await swipe([0, 0], [2, 2]);
    expect(await input()).toBe('3\n0 1 0\n0 1 0\n0 1 9');
  });

  test('keeps what fits when resized, and takes taps and keys', async () => {
    const { page, at, input, press, pick } = await openBoard(
      'shark',
      '3\n1 2 3\n4 0 0\n0 0 9',
      phone,
    );
    await pick('Fish of size 1');
    await page.touchscreen.tap(...(await at(1, 0)));
    await expect.poll(input).toBe('3\n1 2 3\n1 0 0\n0 0 9');
    await page.getByLabel('Cells on a side').selectOption('2');
    expect(await input()).toBe('2\n1 2\n1 9');
    await press('6', 'ArrowUp', 's');
    expect(await input()).toBe('2\n9 2\n6 0');
  });

  test('goes back to the first sea when it is edited after a meal', async () => {
    const { seek, press, step } = await openBoard('shark', sharkExample);
    await seek(1000);
    await press('ArrowLeft', '1');
    expect(await step()).toBe(0);
  });

  test.each([50, 200])('draws a sea of side %i with few elements', async (side) => {
    const cells = Array.from({ length: side * side }, (_, i) => (i ? (i * 7) % 3 : 9));
    const { page, errors, seek } = await openBoard('shark', `${side}\n${cells.join(' ')}`);
    await seek(5000);
    expect(await page.locator('.picture *').count()).toBeLessThan(300);
    expect(errors).toEqual([]);
  });
});

test.each([
  ['elephant', elephantExample],
  ['shark', sharkExample],
])('every step of the %s has a Korean sentence', async (problem, input) => {
  const { sentences } = await openBoard(problem, input, { lang: 'ko' });
  const told = await sentences();
  expect(told.length).toBeGreaterThan(40);
  expect(told.filter((sentence) => !/[가-힣]/.test(sentence) || /[A-Za-z]/.test(sentence))).toEqual(
    [],
  );
});

describe.each([
  ['grid', swamp, 'Wall'],
  ['elephant', elephantExample, 'Blocker'],
  ['shark', sharkExample, 'Fish of size 5'],
])('looking at the %s', (problem, text, brush) => {
  test('is what a finger does: a tap inspects, and a swipe scrolls', async () => {
    const { page, at, swipe, input } = await openBoard(problem, text, phone);
    await page.touchscreen.tap(...(await at(3, 0)));
    expect(await page.locator('.inspection').textContent()).toContain('(3, 0)');
    await swipe([4, 1], [0, 1]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await input()).toBe(text.trim());
  });

  test('is what a mouse does during a run, until a brush is picked', async () => {
    const { page, at, seek, step, input, pick } = await openBoard(problem, text);
    await seek(20);
    await page.mouse.click(...(await at(3, 0)));
    expect([await input(), await step()]).toEqual([text.trim(), 20]);
    await pick(brush);
    await page.mouse.click(...(await at(3, 0)));
    const edited = await input();
    expect(edited).not.toBe(text.trim());
    await seek(21);
    await page.mouse.click(...(await at(4, 0)));
    expect(await input()).toBe(edited);
  });

  test.each(['en', 'ko'])('has tools that fit 320 px and hold still, in %s', async (lang) => {
    const narrow = { ...phone, viewport: { width: 320, height: 640 }, lang };
    const { page } = await openBoard(problem, text, narrow);
    const boxes = () =>
      page
        .locator('.tools, .tools :is(button, select)')
        .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    const [row, ...tools] = await boxes();
    expect(tools.filter(({ right, width }) => right > row.right || width < 24)).toEqual([]);
    expect(row.height).toBeLessThan(85);
    for (const button of await page.locator('.board-brushes button').all()) {
      await button.tap();
      expect(await boxes()).toEqual([row, ...tools]);
    }
  });
});

test.each(['en', 'ko'])('the sentence of a meal fits a phone, in %s', async (lang) => {
  const narrow = { viewport: { width: 320, height: 640 }, lang };
  const { page } = await openBoard('shark', sharkExample, narrow);
  await page.click('[data-drawer=distances]');
  for (const meal of await page.locator('.shark-meals button').all()) {
    await meal.click();
    const hidden = (box) => box.scrollHeight - box.clientHeight;
    expect(await page.locator('.sentence').evaluate(hidden)).toBe(0);
  }
});

test('a zoomed grid is fitted again when its size changes, and not when it is painted', async () => {
  const { page, input, press } = await openBoard('grid', swamp);
  const camera = () => page.locator('.camera').getAttribute('transform');
  const zoom = async () => {
    for (let i = 0; i < 4; i++) await page.click('[data-act=plus]');
    return camera();
  };
  const first = await camera();
  const zoomed = await zoom();
  await press('ArrowUp', 'w');
  await input();
  expect(await camera()).toBe(zoomed);
  await page.getByLabel('Size of the grid').selectOption('5 × 7');
  await input();
  const small = await camera();
  await zoom();
  await page.click('[data-act=fit]');
  expect(await camera()).toBe(small);
  await zoom();
  await page.click('[data-act=undo]');
  await expect.poll(camera).toBe(first);
});

test('queued cells too small for numbers are rings, where walls are solid', async () => {
  const field = `S${'.'.repeat(47)}\n${`${'.'.repeat(47)}#\n`.repeat(31)}`;
  const { page, seek } = await openBoard('grid', field, phone);
  await seek(200);
  const look = (path) => [getComputedStyle(path).fill, path.getBBox().width > 0];
  expect(await page.locator('.grid-front').evaluate(look)).toEqual(['none', true]);
});
