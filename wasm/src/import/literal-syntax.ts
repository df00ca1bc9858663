import JSON5 from 'json5';
import { checkBrackets, DEEPEST, fault, lineFinder } from './imported.ts';

/** Numbers stay as they were written, and a dict keeps its order and its repeated keys. */
export type Value = (Scalar | List | Dict) & {
  /** The call that it stood in. */
  wrapper?: string;
};
export interface Scalar {
  kind: 'scalar';
  text: string;
  line: number;
}
export interface List {
  kind: 'list';
  items: Value[];
  line: number;
}
export interface Dict {
  kind: 'dict';
  entries: [Scalar, Value][];
  line: number;
}

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;

const TOKEN = new RegExp(
  [
    /(?<skip>\s+|(?:#|\/\/|```|^import |^from \S+ import ).*|\/\*[\s\S]*?\*\/|\b(?:const|let|var) )/,
    /(?<infinite>float\(\s*['"]\+?(?:[iI]nf(?:inity)?|INF|nan)['"]\s*\)|(?:std::)?numeric_limits<[\w ]+>::\w+\(\))/,
    new RegExp(`(?<string>${STRING.source})`),
    /[‘’“”](?<curly>[^‘’“”\n"\\]*)[‘’“”]/,
    /(?<name>[\p{L}_][\p{L}\w]*)(?: *: *[a-zA-Z][\w[\], ]*)? *=/u,
    /(?<call>[a-zA-Z_][\w.]*)?(?<open>\()|(?<bracket>[[{])/,
    /(?<word>[-+−]?[\p{L}\w.]+(?:(?<=\d[eE])[-+]\d+)?|∞)/u,
    /./,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/**
 * Python's tuples, sets and bare words as JSON5, which checks the syntax and undoes the escapes.
 * Every scalar becomes a string "line text", and every container a list led by "line opener".
 * The whole is a list of the top values, with "line =name" before those that are assigned.
 */
function asJson5(text: string): string {
  const lineOf = lineFinder(text);
  const open: string[] = [];
  let out = '[';
  let followsValue = false;
  for (const { 0: token, groups = {}, index } of text.matchAll(TOKEN)) {
    const line = lineOf(index);
    const opener = groups.open ?? groups.bracket;
    const after = open.length === 0 ? ',' : '';
    // JSON5 would find a missing comma too, but takes seconds to reach the end of a large text.
    if (!groups.skip) {
      const isValue = (groups.string ?? groups.word) !== undefined;
      if (followsValue && (isValue || opener) && open.length > 0)
        throw fault('literal-comma', line);
      followsValue = isValue || ')]}'.includes(token);
    }
    if (groups.skip) out += token.replace(/[^\n]/g, '');
    else if (groups.name && open.length === 0) out += `"${line} =${groups.name}",`;
    // A keyword argument, as in `dict(a=4)`.
    else if (groups.name && open.at(-1) === '(') out += `"${line} '${groups.name}","${line} :",`;
    else if (groups.string)
      out += `${token[0]}${line} '${token.slice(1)}${after}`.replace(/^('\d+ )'/, "$1\\'");
    else if (groups.infinite || groups.word || groups.curly !== undefined) {
      out += `"${line} '${groups.curly ?? groups.word ?? 'inf'}"${after}`;
    } else if (opener) {
      if (open.push(opener) > DEEPEST) throw fault('too-deep', line, String(DEEPEST));
      out += `["${line} ${groups.call ? `call ${groups.call}` : opener}",`;
    } else if (token === CLOSERS[open.at(-1) ?? '']) {
      open.pop();
      out += open.length === 0 ? '],' : ']';
    } else if (token === ':' && open.at(-1) === '{') out += `,"${line} :",`;
    else if (token === ',' && open.length > 0) out += ',';
    else if (open.length > 0 || !',;'.includes(token)) {
      throw fault('syntax', line, 'Python/JSON', /\S+/.exec(text.slice(index))?.[0] ?? token);
    }
  }
  if (open.length > 0) throw fault('unfinished', lineOf(text.trimEnd().length), 'Python/JSON');
  return `${out}]`;
}

type Raw = string | Raw[];

function marked(raw: string): { line: number; mark: string } {
  const gap = raw.indexOf(' ');
  return { line: Number(raw.slice(0, gap)), mark: raw.slice(gap + 1) };
}

const isMark = (raw: Raw | undefined, mark: string): boolean =>
  typeof raw === 'string' && marked(raw).mark.startsWith(mark);

/** A tuple as a key, such as a cell `(0, 1)`, is named by its parts. */
export function scalarOf(value: Value): Scalar {
  if (value.kind === 'scalar') return value;
  if (value.kind === 'dict') throw fault('literal-shape', value.line);
  const text = value.items.map((item) => scalarOf(item).text).join(',');
  return { kind: 'scalar', text, line: value.line };
}

function toValue(raw: Raw): Value {
  if (typeof raw === 'string') {
    const { line, mark } = marked(raw);
    if (mark[0] !== "'") throw fault('syntax', line, 'Python/JSON', mark);
    return { kind: 'scalar', text: mark.slice(1), line };
  }
  const [head, ...parts] = raw;
  const { line, mark } = marked(head as string);
  const keywords = parts.findIndex((part) => isMark(part, ':')) - 1;
  const last = (keywords < 0 ? parts.length : keywords) - 1;
  // `np.array(x, dtype=int)` and `defaultdict(list, x)` stand for x, and `dict(a=x)` is a dict.
  if (mark.startsWith('call') && last >= 0) return { ...toValue(parts[last]), wrapper: mark };
  if (
    mark.startsWith('call')
      ? parts.length === 0
      : mark !== '{' || (parts.length > 0 && keywords !== 0)
  ) {
    return { kind: 'list', items: parts.map(toValue), line };
  }
  const entries: Dict['entries'] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const key = scalarOf(toValue(parts[at]));
    if (!isMark(parts[at + 1], ':') || at + 2 >= parts.length) {
      throw fault('syntax', key.line, 'Python/JSON', key.text);
    }
    entries.push([key, toValue(parts[at + 2])]);
  }
  return { kind: 'dict', entries, line };
}

/** The values in the text, each under the name that it is assigned to, or under none. */
export function parseLiterals(text: string): Dict {
  checkBrackets(text, [STRING, /#.*|\/\/.*|\/\*[^*]*\*\//], 'Python/JSON');
  const json = asJson5(text);
  let top: Raw[];
  try {
    top = JSON5.parse(json);
  } catch (error) {
    const { lineNumber = 0 } = error as { lineNumber?: number };
    throw fault('literal-comma', lineNumber);
  }
  const entries: Dict['entries'] = [];
  let name = '';
  for (const raw of top) {
    if (isMark(raw, '=')) {
      name = marked(raw as string).mark.slice(1);
      continue;
    }
    const value = toValue(raw);
    entries.push([{ kind: 'scalar', text: name, line: value.line }, value]);
    name = '';
  }
  return { kind: 'dict', entries, line: 1 };
}
