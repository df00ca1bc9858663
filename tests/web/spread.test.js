// Where the boards of a space with layers go.
import { expect, test } from 'vitest';
import { Spread } from '../../web/modes/tale/spread.ts';

const none = new ArrayBuffer(0);

/** A search that has passed through the layers `reached`, and stands on a row and a column of one. */
function spreadOf([rows, columns], reached, [layer, row, column], [width, height]) {
  const state = (layer * rows + row) * columns + column;
  const entries = Int32Array.from(
    reached.flatMap((each, slot) => [slot, each * rows * columns, 0, 0]),
  );
  const ground = { rows, columns, layers: Array(64).fill('') };
  const scene = {
    recording: { trace: { steps: none, changes: none, entries: entries.buffer } },
    replay: { step: { kind: 'pop', from: state } },
    screen: { width, height },
  };
  return { spread: new Spread(scene, ground), state };
}

test('layers stand side by side on a wide screen, and one above the other on a phone', () => {
  const corner = (screen) => spreadOf([4, 6], [0, 5], [0, 0, 0], screen).spread.corner(5);
  expect([corner([900, 400]).y, corner([340, 420]).x]).toEqual([0, 0]);
  expect(Math.min(corner([900, 400]).x, corner([340, 420]).y)).toBeGreaterThan(0);
});

test.each([
  [[6, 8], 1, 1, 4],
  [[15, 15], 10, 10, 1],
  [[1000, 1000], 999, 517, 1],
])('on a board of %j, the state that is searched is on the screen', (size, row, column, count) => {
  for (const layer of [0, 1, 3, 7, 15, 63]) {
    const { spread, state } = spreadOf(
      size,
      [0, 1, 3, 7, 15, 63],
      [layer, row, column],
      [400, 380],
    );
    const [at, { zoom, offset }] = [spread.centre(state), spread.camera];
    expect([spread.locate(at), spread.layers.length]).toEqual([state, count]);
    const [x, y] = [at.x * zoom.x + offset.x, at.y * zoom.y + offset.y];
    expect([x > 0 && x < 400, y > 0 && y < 380]).toEqual([true, true]);
  }
});
