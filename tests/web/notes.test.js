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
