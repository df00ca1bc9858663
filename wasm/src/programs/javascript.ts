import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { probe } from './probe.ts';
import { childrenOf, enclosing, Source } from './source.ts';

const PUTS = /^(push|unshift|enqueue|offer|insert|add|heap_?push|push_?(back|front))$/i;
const TAKES = /^(shift|pop|dequeue|poll|remove|delete|extract(min)?|heap_?pop|pop_?(left|front))$/i;

/** Follows a program for a function problem. No probe knows its print, and a read input stays read. */
export const CALL_JAVASCRIPT = `
;{
  const lines = module.require('fs').readFileSync(0, 'utf8').split('\\n').filter((line) => line.trim());
  if (lines.length > 0) console['log']('\\x1f' + JSON.stringify(solution(...lines.map((line) => JSON.parse(line)))));
}`;

/** A module becomes a script with the same lines, so that one way of running serves both. */
export function asScript(code: string): string {
  const script = code
    .replace(/^#!.*/, '')
    .replace(
      /^[ \t]*import\s+(?:\*\s*as\s+)?([\w\s,{}]+?)\s*from\s*(['"][\w:/]+['"]);?/gm,
      (_, names: string, name: string) =>
        `const ${names.replaceAll(' as ', ': ')} = require(${name});`,
    );
  return /^\s*import\s/m.test(code) ? `(async () => {${script}\n})();` : script;
}

/** The line of the first thing that cannot be parsed, or 0. */
export function syntaxErrorLine(code: string): number {
  const source = new Source(code, parser);
  const [error] = source.all(/⚠/);
  return error ? source.line(error) : 0;
}

function probeCalls(source: Source): void {
  for (const { call, owner, name, inside } of source.calls()) {
    const [line, given] = [source.line(call), source.text(inside).trim()];
    // What a class of the program's own does inside is not its search.
    const isQueue = /^(?!this\b)[\w$.]+$/.test(owner);
    if (isQueue && PUTS.test(name) && given) {
      const verb = /unshift|front/i.test(name) ? '<' : '+';
      source.wrap(inside, `..._pathlight.put(${line}, "${verb}", ${owner}, `, ')');
    } else if (isQueue && TAKES.test(name) && !given)
      source.wrap(call, `_pathlight.took(${line}, ${owner}, `, ')');
    else if (/^(console\.log|process\.stdout\.write)$/.test(`${owner}.${name}`))
      source.wrap(call, `_pathlight.out(${line}, "${source.outVerb(inside)}", `, ')');
  }
}

/** An array is a queue too where a loop runs along it and pushes onto it. */
function probeMovingHeads(source: Source): void {
  const feeds = (loop: SyntaxNode | null, name: string): boolean =>
    /^\w+$/.test(name) && new RegExp(`\\b${name}\\.push\\(`).test(source.text(loop));
  for (const member of source.all(/^MemberExpression$/)) {
    const [array, bracket, index] = childrenOf(member);
    const name = source.text(array);
    let loop = enclosing(member, /^(While|For)Statement$/);
    while (loop && !source.text(loop.firstChild?.nextSibling).includes(`${name}.length`))
      loop = enclosing(loop, /^(While|For)Statement$/);
    if (source.text(bracket) === '[' && feeds(loop, name) && !source.text(index).includes('length'))
      source.wrap(index, `_pathlight.read(${source.line(member)}, ${name}, `, ')');
  }
  for (const head of source.all(/^ForOfSpec$/)) {
    const array = head.lastChild?.prevSibling;
    if (array && feeds(head.parent, source.text(array)))
      source.wrap(array, `_pathlight.each(${source.line(array)}, `, ')');
  }
}

function probeWrites(source: Source): void {
  for (const node of source.all(/^AssignmentExpression$/)) {
    const [target, sign, value] = childrenOf(node);
    const found = source.assignment(target, sign?.name === 'Equals' ? source.text(value) : '');
    if (!found || node.parent?.name !== 'ExpressionStatement') continue;
    const { verb, table, indices } = found;
    const values = [source.line(node), `"${verb}"`, `"${table}"`, source.text(target), ...indices];
    source.wrap(node, '', `, _pathlight.wrote(${values.join(', ')})`);
  }
}

/** Requires a script. Its lines are later than the program's, whose own numbers the log has. */
export function probedJavaScript(code: string): string {
  const source = new Source(code, parser);
  for (const statement of source.returns(
    /^(Function(Declaration|Expression)|ArrowFunction|MethodDeclaration)$/,
  )) {
    const [, value] = childrenOf(statement);
    if (value)
      source.wrap(
        value,
        ` _pathlight.out(${source.line(value)}, "${source.outVerb(value)}", (`,
        '))',
      );
  }
  probeWrites(source);
  probeCalls(source);
  probeMovingHeads(source);
  return `const _pathlight = (${probe})(module.require('process'));\n${source.probed}`;
}
