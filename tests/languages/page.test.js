// C++ compiled in the page, and Java by way of Check.java.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve, site } from '../../scripts/lib/server.mjs';
import { functions, maze, mazeByStack } from '../check/programs.js';
import { markedLine, openBench, pasteCode, tryCode } from '../e2e/bench.js';
import { chooseProblem } from '../e2e/player.js';
import { saved } from '../e2e/share.js';

const HEAD = '#include <bits/stdc++.h>\nusing namespace std;\n';

test('no file of the site passes 25 MiB, and Clang is not in the package', () => {
  const sizes = readdirSync(site, { recursive: true }).map(
    (name) => statSync(join(site, name)).size,
  );
  expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
  const values = ['pack', '--dry-run', '--json', '--ignore-scripts'];
  const { stdout } = spawnSync('npm', values, { encoding: 'utf8' });
  expect([stdout.includes('workbench.js'), stdout.includes('site/clang-')]).toEqual([true, false]);
});

describe('C++', { timeout: 300_000 }, () => {
  let page;
  beforeAll(async () => {
    const server = await serve();
    ({ page } = await openBench('maze', { path: server.url, serviceWorkers: 'allow' }));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await tryCode(page, maze.cpp, '#run');
    // All the rest is offline.
    await server.close();
    await page.reload();
  }, 300_000);

  test('goes from pasted code to the wrong line', async () => {
    const [code, line] = mazeByStack.cpp;
    expect(await tryCode(page, code)).toContain(`Line ${line} takes (1, 1) at distance 3`);
    expect(await markedLine(page, 'faulty')).toBe(line);
    expect(await tryCode(page, maze.cpp)).toContain('No failing input found');
  });

  test.each([
    [
      'long big = 1L << 40;\nint main() { printf("%ld %d", big * 2, (int) sizeof(long)); }',
      '2199023255552 8',
    ],
    [
      'int f(int n) { return n ? f(n - 1) % 7 + 1 : 0; }\nint main() { cout << "f " << f(999999); }',
      'f 7',
    ],
    [
      'int main() { function<void(int)> f = [&](int n) { if (n) f(n - 1); cerr << (n == 200000 ? "back" : ""); }; f(200000); }',
      'back',
    ],
    [
      'int size = 2, rank[20000000], y1;\nmain() { vector<int> v(size); int a[size] = {0,}; cout << "n " << v.size() + a[1] + rank[size] + ::y1 + __gcd(4, 6); }',
      'n 4',
    ],
    ['int main() { try { cout << "fine"; } catch (exception& e) { cout << e.what(); } }', 'fine'],
    [
      'int main() { try { throw 1; } catch (int) {} }',
      'cannot catch an exception. That limit is ours',
    ],
    ['#include <ext/rope>\nint main() {}', 'lacks the header ext/rope. That limit is ours'],
    [
      'int main() {\n  int n; cin >> n;\n  cout << n * 2000000000;\n}',
      'Line 5: A signed integer overflows',
    ],
    [
      'int main() {\n  int n; cin >> n; vector<int> v(n);\n  v[n] = 1;\n}',
      'Line 5: An index lies outside',
    ],
    ['int main() {\n  int n = nothing;\n}', "Line 4: use of undeclared identifier 'nothing'"],
    [
      'int main() { vector<vector<int>> v; for (;;) v.emplace_back(1e7); }',
      'kept on taking memory',
    ],
    [
      'int f(int n) { cerr << ""; return f(n + 1) % 7 + 1; }\nint main() { f(0); }',
      'kept on calling itself',
    ],
    [
      'int main() { for (;;) puts("again and again and again and again and again"); }',
      'kept on printing',
    ],
  ])('%s', async (code, said) => {
    expect(await tryCode(page, HEAD + code, '#run')).toContain(said);
  });

  test('a function is called', async () => {
    await chooseProblem(page, 'convert-number');
    expect(await tryCode(page, functions.cpp, '#run')).toMatch(/is right[\s\S]*note/);
  });
});

describe('Java', { timeout: 300_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  async function round(page, button, code, ...flags) {
    writeFileSync(join(folder, 'Check.java'), await saved(page, button));
    writeFileSync(join(folder, 'Main.java'), code);
    const options = { cwd: folder, encoding: 'utf8' };
    const { stdout } = spawnSync('java', ['Check.java', 'Main.java', ...flags], options);
    await page.goto(/\S+#ran=\S+/.exec(stdout)[0]);
    await page.locator('b.verdict').waitFor();
    return stdout;
  }

  test('goes from pasted code to the wrong line, and shrinks in a second round', async () => {
    const { page, errors } = await openBench('maze');
    const [code, line] = mazeByStack.java;
    await pasteCode(page, code);
    expect(await round(page, '#check', code)).toContain('Wrong answer');
    await expect.poll(() => page.textContent('.sentence')).toContain(`Line ${line} takes (`);
    expect(await markedLine(page, 'lit')).toBe(line);
    const first = await page.textContent('#check-input');
    await round(page, '#shrink', code);
    expect((await page.textContent('#check-input')).length).toBeLessThanOrEqual(first.length);
    expect(await page.textContent('#wrong-step')).toContain('pollLast');

    // It counts its runs in a static field.
    await pasteCode(page, maze.java);
    expect(await round(page, '#check', maze.java, '--with-code')).toContain('tests passed');
    expect(await page.textContent('b.verdict')).toBe('No failing input found');
    await expect.poll(() => page.textContent('.listing')).toContain('pollFirst');
    expect(errors).toEqual([]);
  });
});
