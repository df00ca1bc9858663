import { expect, test } from 'vitest';
import { noteRange, notesIn } from '../../web/document/notes.ts';
import { readStored } from '../../web/document/stored.ts';
import { calloutBox, linesOf } from '../../web/layout/callout.ts';
import { textWidth } from '../../web/layout/text.ts';

test.each([
  [undefined, [0, Infinity]],
  ['0', [0, 0]],
  ['4', [4, 4]],
  [' 4 – 6 ', [4, 6]],
  ['4-', [4, Infinity]],
  ['-6', [0, 6]],
  ['6-4', null],
  ['soon', null],
])('the steps %j are %j', (steps, range) => {
  expect(noteRange(steps)).toEqual(range);
});

test('numbers stand for texts, and unknown fields are dropped', () => {
  expect(notesIn([{ at: 1, text: 'x', steps: 0, more: 1 }])).toEqual([
    { at: '1', text: 'x', steps: '0' },
  ]);
});

test.each([[{}], [[null]], [[{ at: 'A' }]], [[{ at: 'A', text: 'x', steps: 'x' }]]])(
  'a document with the notes %j says what is wrong',
  (notes) => {
    expect(() => readStored(JSON.stringify({ pathlight: 1, input: '', notes }))).toThrow(
      expect.objectContaining({ code: 'bad-notes' }),
    );
  },
);

test.each(['a few short words, and some more', '띄어쓰기없이아주길게이어지는메모입니다 끝'])(
  '%s wraps without loss',
  (text) => {
    const lines = linesOf(text, 13, 90);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    for (const line of lines) expect(textWidth(line, 13)).toBeLessThanOrEqual(90);
  },
);

test('a note goes to the empty side of a full board', () => {
  const cells = Array.from({ length: 81 }, (_, at) => {
    const [row, column] = [Math.floor(at / 9), at % 9];
    const worth = Number(row < 5 || column > 3);
    return { names: [], x: 20 + 40 * column, y: 20 + 40 * row, halfWidth: 16, radius: 16, worth };
  });
  const room = { x: 0, y: 0, width: 360, height: 360 };
  const box = calloutBox(cells[40], { width: 100, height: 25 }, room, cells, []);
  const isCovered = ({ x, y }) =>
    x + 16 > box.x && x - 16 < box.x + 100 && y + 16 > box.y && y - 16 < box.y + 25;
  expect(new Set(cells.filter(isCovered).map(({ worth }) => worth))).toEqual(new Set([0]));
});

test('notes on one corner stay in the room and off each other', () => {
  const room = { x: 0, y: 0, width: 340, height: 300 };
  const spot = { x: 20, y: 20, halfWidth: 19, radius: 19, names: [] };
  const boxes = [];
  for (let count = 0; count < 4; count++) {
    const box = calloutBox(spot, { width: 120, height: 25 }, room, [], boxes);
    expect(box.x >= 0 && box.y >= 0 && box.x <= 220 && box.y <= 275).toBe(true);
    for (const { x, y } of boxes)
      expect(Math.abs(x - box.x) >= 120 || Math.abs(y - box.y) >= 25).toBe(true);
    boxes.push(box);
  }
});
