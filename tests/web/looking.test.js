import { expect, test } from 'vitest';
import { Looking } from '../../web/modes/board/looking.ts';

const at = (step, playing = false, run = 'first') => ({ run, step, playing });

test('a finger looks, and a mouse does while a run is under way', () => {
  expect(new Looking(true).at(at(0))).toBe(true);
  const mouse = new Looking(false);
  const moments = [at(0), at(0, true), at(3), at(0)];
  expect(moments.map((moment) => mouse.at(moment))).toEqual([false, true, true, false]);
});

test('a picked brush outlasts the steps that edits move, but not stepping or playing', () => {
  const tool = new Looking(true);
  tool.choose('brush', at(9));
  const moments = [at(9), at(7, false, 'edited'), at(0, false, 'edited'), at(1, false, 'edited')];
  expect(moments.map((moment) => tool.at(moment))).toEqual([false, false, false, true]);
  tool.choose('brush', at(0));
  expect(tool.at(at(0, true))).toBe(true);
  tool.choose('brush', at(2, true));
  expect(tool.at(at(3, true))).toBe(false);
});

test('looking that was picked stays', () => {
  const tool = new Looking(false);
  tool.choose('look', at(0));
  expect([at(1), at(0)].map((moment) => tool.at(moment))).toEqual([true, true]);
});
