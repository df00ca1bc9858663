// What the index of problems and the playground's list share.

const KEY = 'pathlight-passed';

/** The problems that a program has passed in this browser. */
export function passedProblems(): string[] {
  try {
    return localStorage.getItem(KEY)?.split(' ') ?? [];
  } catch {
    return [];
  }
}

export function notePassed(problem: string): void {
  try {
    localStorage.setItem(KEY, [...new Set([...passedProblems(), problem])].join(' '));
  } catch {
    // Where storage is refused, only the tick is lost.
  }
}

const plain = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s-]+/g, '');

/** `names` are a problem's number, name and titles. Blanks do not count, as Korean is typed both ways. */
export const isFoundBy = (query: string, names: string): boolean =>
  plain(names).includes(plain(query).replace(/^(#|boj)|번$/g, ''));
