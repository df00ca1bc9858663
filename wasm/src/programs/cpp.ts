import { parser } from '@lezer/cpp';
import probe from './probe.cpp';
import { childrenOf, enclosing, isPure, Source } from './source.ts';

/** For any compiler. Linking needs no sanitizer's library. */
export const CPP_FLAGS: string[] = [
  ...['-w', '-DONLINE_JUDGE', '-DBOJ', '-Wno-narrowing'],
  '-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds',
];

const QUEUE_CALLS = /^((push|emplace|pop)(_back|_front)?|front|back|top)$/;

/** The judge's own code includes these. A program's `main` is for its author's trials. */
const BEFORE_FUNCTION = '#include <string>\n#include <vector>\n#define main _pathlight_main\n';
const CALL_CPP = '\n#undef main\nsigned main() { _pathlight::call(solution); }\n';

function probeClasses(source: Source): void {
  for (const body of source.all(/^FieldDeclarationList$/)) {
    const names = body
      .getChildren('FieldDeclaration')
      .filter((declaration) => !declaration.getChild('static'))
      .flatMap((declaration) => declaration.getChildren('FieldIdentifier'))
      .map((name) => `_pathlight::field(this->${source.text(name)});`);
    const isNamed =
      body.prevSibling?.name !== 'struct' || body.parent?.parent?.name === 'TypeDefinition';
    if (names.length > 0 && body.parent?.name !== 'UnionSpecifier' && isNamed)
      source.wrap(
        { from: body.from, to: body.to - 1 },
        '',
        ` public: void _pathlight_fields() const { ${names.join(' ')} } `,
      );
  }
}

function probeStatements(source: Source): void {
  for (const statement of source.returns(/^(FunctionDefinition|LambdaExpression)$/))
    source.wrap(
      statement,
      `{ _pathlight::out(${source.line(statement)}, '${source.outVerb(statement)}'); `,
      ' }',
    );
  for (const statement of source.all(/^ExpressionStatement$/)) {
    const { firstChild: node, nextSibling, parent } = statement;
    if (!node || (parent?.name === 'ForStatement' && nextSibling)) continue;
    const line = source.line(node);
    if (/^(std::)?(cout\s*<<|printf\s*\(|puts\s*\()/.test(source.text(node)))
      source.wrap(node, `_pathlight::out(${line}, '${source.outVerb(node)}'), `, '');
    const [target, sign, value = sign] = childrenOf(node);
    const found =
      node.name === 'AssignmentExpression' &&
      source.assignment(target, value === sign ? source.text(value) : '');
    if (!found) continue;
    const values = [
      line,
      `'${found.verb}'`,
      `"${found.table}"`,
      source.text(target),
      ...found.indices,
    ];
    // A block, since a macro may end in a semicolon.
    source.wrap(
      statement,
      '{ ',
      ` if (_pathlight::is_on) _pathlight::wrote(${values.join(', ')}); }`,
    );
  }
}

function probeIndices(source: Source): void {
  for (const node of source.all(/^SubscriptExpression$/)) {
    const [table, , index] = childrenOf(node);
    // The parser can take `vector<int> edges[9]` for two comparisons.
    const isDeclared = /(>|\w)\s*$/.test(
      source.code
        .slice(Math.max(node.from - 9, 0), node.from)
        .replace(/(>>|\s>|return|else)\s*$/, ''),
    );
    const isInFunction = enclosing(node, /^CompoundStatement$/);
    if (
      index &&
      index.name !== 'InitializerList' &&
      isPure(source.text(table)) &&
      isInFunction &&
      !isDeclared
    )
      source.wrap(index, `_pathlight::index(${source.line(node)}, ${source.text(table)}, `, ')');
  }
}

function probeCalls(source: Source): void {
  for (const { call, owner, name } of source.calls()) {
    const queue = { from: call.from, to: call.from + owner.length };
    if (owner && QUEUE_CALLS.test(name) && !/^this\b/.test(owner))
      source.wrap(queue, `_pathlight::at(${source.line(call)}, `, ')');
  }
}

/** How far a program is probed. A compiler may refuse one level, and accept the next. */
export const CPP_LEVELS = ['indices', 'queues', 'nothing'] as const;

/** `more` adds what one compiler needs. The program's lines keep their numbers. */
export function cppText(
  code: string,
  isFunction: boolean,
  level: (typeof CPP_LEVELS)[number],
  more?: (source: Source) => void,
): string {
  const source = new Source(code, parser);
  more?.(source);
  if (level !== 'nothing')
    for (const add of [probeClasses, probeStatements, probeCalls]) add(source);
  if (level === 'indices') probeIndices(source);
  const calls = isFunction && /\bsolution\s*\(/.test(code);
  const head = `${probe}${calls ? BEFORE_FUNCTION : ''}#line 1 "solution.cpp"\n`;
  return `${head}${source.probed}\n${calls ? CALL_CPP : ''}`;
}

/** The first error in what a compiler has printed, and its line of the program. */
export function cppError(printed: string): { error: string; line: number } {
  const [, error = printed.trim()] = /\berror: (.*)/.exec(printed) ?? [];
  const own =
    /solution\.cpp:(\d+):(?:\d+:)? +(?:(?:fatal )?error|required from|note: in inst)/.exec(printed);
  return { error: error.slice(0, 500), line: Number(own?.[1] ?? 0) };
}
