import { describe, expect, test } from 'vitest';
import { newDoc } from '../../web/document/doc.ts';
import { CODE_LANGUAGES } from '../../web/document/view.ts';
import { sources } from '../../web/listings/index.ts';
import { programText } from '../../web/listings/lines.ts';
import { pageModeOf } from '../../web/modes/page.ts';
import { Replay } from '../../web/player/replay.ts';
import { groups, listingOf, times } from './listings-cases.js';
import { runPython } from './listings-programs.js';

function idsOf({ recording }) {
  const { reader } = new Replay(recording.trace);
  return times(reader.stepCount, (at) => reader.line(at));
}

describe.each(groups)('$title', (group) => {
  const { cases } = group;
  const inputs = cases.map(({ input }) => input);
  const answers = cases.map(({ answer }) => `${answer}\n`);

  test('the Python gives the answers of the engine, and passes the lit lines in order', async () => {
    const python = await listingOf(group, 'python');
    const runs = runPython(programText(python), inputs);
    expect(runs.map(({ output }) => output)).toEqual(answers);
    runs.forEach(({ lines }, at) => {
      let next = 0;
      for (const id of idsOf(cases[at])) {
        next =
          lines.indexOf(
            python.findIndex(({ ids }) => ids.includes(id)),
            next,
          ) + 1;
        if (next === 0) expect.fail(`${id} is out of order on\n${inputs[at]}`);
      }
    });
  });

  test('every step has a sentence in both languages', () => {
    const faults = [];
    for (const { recording, input } of cases) {
      const replay = new Replay(recording.trace);
      const doc = newDoc({ mode: recording.kind, input });
      const scene = { doc, recording, replay, notices: [], pointed: -1, options: new Set() };
      for (let at = 0; at < replay.stepCount; at++) {
        replay.seek(at);
        const [en, ko] = ['en', 'ko'].map((language) =>
          pageModeOf(recording).sentence({ ...scene, language }),
        );
        if (!/[a-z]{2}/.test(en) || !/[가-힣]/.test(ko) || /undefined|NaN/.test(en + ko))
          faults.push([replay.step.line, en, ko]);
      }
    }
    expect(faults).toEqual([]);
  });
});

describe.each([...new Set(groups.map(({ name }) => name))])('the listings of %s', (name) => {
  const own = groups.filter((group) => group.name === name);
  const emitted = own.map(({ cases }) => [...new Set(cases.flatMap(idsOf))]);

  test.each(CODE_LANGUAGES)('%s has one line for each id emitted, and is narrow', async (code) => {
    const listings = await Promise.all(own.map((group) => listingOf(group, code)));
    const marked = listings.map((lines) => lines.flatMap(({ ids }) => ids));
    for (const [at, ids] of marked.entries()) {
      expect(ids).toEqual([...new Set(ids)]);
      expect(ids).toEqual(expect.arrayContaining(emitted[at]));
    }
    expect(new Set(marked.flat())).toEqual(new Set(emitted.flat()));
    expect(listings.flat().filter(({ text }) => text.length > 47 || text.includes('@'))).toEqual(
      [],
    );
    // The only comment is the one at the top, about the input. In Python, // divides.
    const sign = code === 'python' ? '# ' : '//';
    const bodies = listings.flatMap((lines) =>
      lines.slice(lines.findIndex(({ text }) => !text.startsWith(sign))),
    );
    expect(bodies.filter(({ text }) => text.includes(sign))).toEqual([]);
  });
});

test('every algorithm has cases', () => {
  expect(groups.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(sources)));
});

test('the inputs reach every id of the engine', () => {
  const cases = groups.flatMap((group) => group.cases);
  const known = cases.flatMap(({ recording }) => recording.trace.lines.map(({ name }) => name));
  // These three only stand for the steps that a space or a problem names.
  const reached = [...cases.flatMap(idsOf), 'refuse', 'phase', 'outcome'];
  expect(new Set(reached)).toEqual(new Set(known));
});
