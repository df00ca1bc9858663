// The languages that a solution may be in.

export type Tongue = 'python' | 'javascript' | 'cpp' | 'java';

interface Facts {
  name: string;
  endings: string[];
  /** Its time limit is the problem's, times the first, plus the second in seconds. */
  allowance: [times: number, plus: number];
  /** What only its programs are likely to hold. */
  signs: RegExp[];
}

export const TONGUES: Record<Tongue, Facts> = {
  python: {
    name: 'Python',
    endings: ['py'],
    allowance: [5, 5],
    signs: [
      /^\s*def \w+\(.*:/m,
      /^(from [\w.]+ import |import [\w, ]+$)/m,
      /^\s*(for|while|if) [^({].*:\s*$/m,
      /\binput\(\)|\bsys\.std|\bopen\(0/,
      /^\s*print\(/m,
    ],
  },
  javascript: {
    name: 'JavaScript',
    endings: ['js', 'cjs', 'mjs'],
    allowance: [3, 2],
    signs: [
      /\brequire\(\s*['"`]|^import .* from ['"]/m,
      /\bconsole\.log\(|\bprocess\.std/,
      /^\s*function \w+\s*\(/m,
      /^\s*(const|let|var) (\w+|\[.*\]|\{.*\})\s*=/m,
    ],
  },
  cpp: {
    name: 'C++',
    endings: ['cpp', 'cc', 'cxx'],
    allowance: [2, 1],
    signs: [
      /^\s*#\s*include\s*[<"]/m,
      /^\s*#\s*include\s*</m,
      /\busing namespace |\bstd::/,
      /\bint main\s*\(/,
    ],
  },
  java: {
    name: 'Java',
    endings: ['java'],
    allowance: [2, 2],
    signs: [
      /^\s*import (static )?java\./m,
      /\bstatic (public )?void main\s*\(/,
      /\bSystem\.(out|in)\b/,
      /^\s*(public )?class Solution\s*\{/m,
      /^\s*public [\w[\]<>]+ \w+\(/m,
    ],
  },
};

const ALL = Object.keys(TONGUES) as Tongue[];

/** A text with no sign of any is taken for Python. */
export function tongueOf(code: string): Tongue {
  const count = (tongue: Tongue): number =>
    TONGUES[tongue].signs.filter((sign) => sign.test(code.slice(0, 100_000))).length;
  return ALL.toSorted((a, b) => count(b) - count(a))[0];
}

export function tongueOfFile(name: string): Tongue | undefined {
  const ending = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
  return ALL.find((tongue) => TONGUES[tongue].endings.includes(ending));
}

export function limitMsFor(seconds: number, tongue: Tongue): number {
  const [times, plus] = TONGUES[tongue].allowance;
  return 1000 * (seconds * times + plus);
}
