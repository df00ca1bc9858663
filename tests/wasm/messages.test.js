import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describe } from '../../wasm/src/index.ts';
import { terms as englishTerms } from '../../wasm/src/messages/en.ts';
import { findingWords } from '../../wasm/src/messages/findings.ts';
import { terms as koreanTerms } from '../../wasm/src/messages/ko.ts';
import { particle } from '../../wasm/src/messages/korean.ts';
import { sharedWord } from '../../wasm/src/messages/problem-words.ts';

const folder = new URL('../../engine/', import.meta.url);
const source = readdirSync(folder, { recursive: true })
  .filter((name) => /\.[ch]pp$/.test(name))
  .map((name) => readFileSync(new URL(name, folder), 'utf8'))
  .join('\n');
const found = (pattern) => [...new Set(Array.from(source.matchAll(pattern), (match) => match[1]))];

test('every code in the engine has a sentence in both languages', () => {
  const codes = found(/\b(?:fail|message|reject)\(\s*"([^"]+)"/g);
  expect(codes).toEqual(expect.arrayContaining(['bad-weight', 'rounded', 'no-shark']));
  for (const code of codes) {
    const values = ['1', '2', '3', '4'];
    const say = (language) =>
      findingWords[language].faults[code]?.(...values) ??
      describe({ code, line: 0, values }, language);
    expect(say('en'), code).toMatch(/[a-z].*\.$/);
    expect(say('ko'), code).toMatch(/[가-힣]\.$/);
  }
});

test('no code hides from that search in a variable', () => {
  // `code` is the parameter by which the three functions hand a code to one another, and the
  // other two pass on a whole message.
  const computed = found(/\b(?:fail|message|reject)\(\s*([^"\s][^,)]*)/g);
  expect(computed.sort()).toEqual([
    'Message error',
    'code',
    'std::move(*objection',
    'std::string_view code',
  ]);
});

test('every value that a reader names has a term in both languages', () => {
  const terms = [
    ...found(/number(?:_in)?\([^"()]*"([^"]+)"/g),
    ...found(/\{Role::(?!letters)\w+, \{[^}]*\}, "([^"]+)"/g),
  ];
  expect(terms).toEqual(expect.arrayContaining(['vertex-count', 'side']));
  for (const [language, common] of Object.entries({ en: englishTerms, ko: koreanTerms }))
    expect(terms.filter((term) => !common[term] && !sharedWord('terms', term, language))).toEqual(
      [],
    );
});

test.each([
  [
    '이은을과으로',
    [
      '부산',
      '0',
      '3',
      '6',
      '10',
      '100',
      '1,000',
      '2.0',
      'M',
      'n',
      'A3',
      'Busan',
      'Bangkok',
      '(4, 6)',
      'ㄱ',
    ],
  ],
  [
    '이은을과로',
    ['서울', '1', '7', '-8', '0.1', 'L', 'r', 'URL', 'Seoul', '“길”', '서울'.normalize('NFD')],
  ],
  [
    '가는를와로',
    [
      '대구',
      '2',
      '4',
      '5',
      '19',
      '1000000000000',
      'A',
      'BFS',
      'K',
      'Paris',
      'start',
      'inf',
      '-∞',
      '',
    ],
  ],
])('particles %s', (expected, words) => {
  for (const word of words) {
    const pairs = ['이/가', '은/는', '을/를', '와/과', '으로/로'];
    expect(pairs.map((pair) => particle(word, pair)).join(''), word).toBe(expected);
  }
});
