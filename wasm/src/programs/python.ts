import { parser } from '@lezer/python';
import probe from './probe.py';
import { childrenOf, Source } from './source.ts';

const PUTS: Record<string, string> = { append: '+', put: '+', put_nowait: '+', appendleft: '<' };
const TAKES = ['popleft', 'pop', 'get', 'get_nowait'];

/** Follows a program for a function problem. One that has read the input itself is left alone. */
export const CALL_PYTHON = `

import json as _json, sys as _sys
_arguments = [_json.loads(_line) for _line in _sys.stdin if _line.strip()]
if _arguments:
    _sys.stdout.write("\\x1f" + _json.dumps(solution(*_arguments), separators=(",", ":"), default=list) + "\\n")
`;

function probeCalls(source: Source): void {
  const named = (name: string): RegExp => {
    const aliases = source.code.matchAll(
      new RegExp(`${name} as (\\w+)|(\\w+) *= *\\w+\\.${name}\\b(?!\\()`, 'g'),
    );
    return new RegExp(`^(${[name, ...Array.from(aliases, ([, a, b]) => a ?? b)].join('|')})$`);
  };
  const [push, pop] = [named('heappush'), named('heappop')];
  for (const { call, owner, name, inside } of source.calls()) {
    const [line, given] = [source.line(call), source.text(inside).trim()];
    const isQueue = /^[\w.]+$/.test(owner);
    if (push.test(name)) source.wrap(inside, `*_pathlight.heap(${line}, `, ')');
    else if (pop.test(name) && /^[\w.]+$/.test(given))
      source.wrap(call, `_pathlight.took(${line}, ${given}, `, ')');
    else if (isQueue && Object.hasOwn(PUTS, name) && given)
      source.wrap(inside, `*_pathlight.put(${line}, "${PUTS[name]}", ${owner}, (`, '))');
    else if (isQueue && name === 'extend' && given)
      source.wrap(inside, `_pathlight.put(${line}, "+", ${owner}, *(`, '))');
    else if (
      isQueue &&
      TAKES.includes(name) &&
      (!given || (name === 'pop' && /^(0|-1)$/.test(given)))
    )
      source.wrap(call, `_pathlight.took(${line}, ${owner}, `, ')');
    else if (name === 'print' || name === 'write')
      source.wrap(call, `_pathlight.out(${line}, "${source.outVerb(inside)}", `, ')');
  }
}

function probeWrites(source: Source): void {
  for (const statement of source.all(/^(Assign|Update)Statement$/)) {
    const parts = childrenOf(statement);
    const sign = parts.findLast(({ name }) => /^(Assign|Update)Op$/.test(name));
    if (!sign) continue;
    const value = sign.name === 'UpdateOp' ? '' : source.text({ from: sign.to, to: statement.to });
    const probes = parts
      .filter(({ to }) => to <= sign.from)
      .flatMap((target) => {
        const found = source.assignment(target, value);
        if (!found) return [];
        const { verb, table, indices } = found;
        return `; _pathlight.wrote(${source.line(target)}, "${verb}", "${table}", ${source.text(target)}, ${indices.join(', ')})`;
      });
    source.wrap(statement, '', probes.join(''));
  }
}

/** Its lines are one later than the program's, whose own numbers the log has. */
export function probedPython(code: string): string {
  const source = new Source(code, parser);
  for (const statement of source.returns(/^FunctionDefinition$/)) {
    const value = { from: statement.from + 'return'.length, to: statement.to };
    source.wrap(
      value,
      ` _pathlight.out(${source.line(value)}, "${source.outVerb(value)}", (`,
      '))',
    );
  }
  probeWrites(source);
  probeCalls(source);
  const module = `_pathlight = type(__import__("os"))("probe"); exec(${JSON.stringify(probe)}, vars(_pathlight))`;
  return `${module}\n${source.probed}`;
}
