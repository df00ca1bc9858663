// A triangle of distances as an atlas prints it: rows that grow or shrink by one, with or without
// the diagonal, and with names above, before or after them.

import { fault, filledLines, type Imported, type Reading } from './imported.ts';

interface Row {
  name: string;
  values: string[];
  line: number;
}

const isZero = (cell = ''): boolean => /^(0([.,]0*)?|[-–—xX])$/.test(cell);

export function importTriangle(text: string, reading: Reading): Imported {
  const separator = [/\t/, /;/, /,(?!\d{3}\b)/].find((mark) => mark.test(text)) ?? /\s+/;
  const isValue = (cell: string): boolean => isZero(cell) || reading.isWeight(cell);
  const lines = filledLines(text, /^(#|[\s,;]*$)/, Number(reading.skip ?? 0)).map((each) => {
    const cells = each.text.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    const names = cells.filter((cell) => cell !== '' && !isValue(cell));
    return { names, values: cells.filter(isValue), line: each.line };
  });
  const misfit = (line = 0): Error => fault('no-triangle', line);
  const [header] =
    lines[0]?.names.length > 1 && lines[0].values.length === 0 ? lines.splice(0, 1) : [];
  const rows: Row[] = lines.map(({ names, ...rest }) => ({ name: names.join(' '), ...rest }));
  if (rows.length < 2 || rows.some(({ name }) => /[:>→]/.test(name))) throw misfit();

  // From here on it is a lower triangle.
  const isUpper = rows[0].values.length > rows[1].values.length;
  const turned = <T>(items: T[]): T[] => (isUpper ? items.toReversed() : items);
  const ordered = turned(rows).map((row) => ({ ...row, values: turned(row.values) }));
  const hasDiagonal = ordered.every(({ values }) => isZero(values.at(-1)));
  if (hasDiagonal) for (const { values } of ordered) values.pop();
  const columns = turned(header?.names ?? []);
  if (ordered[0].values.length > 0)
    ordered.unshift({ name: columns[0] ?? '', values: [], line: 0 });

  const isNamed = ordered.some(({ name }) => name !== '');
  const names = ordered.map(({ name }, at) => name || columns[at]);
  const odd = ordered.find(
    ({ values }, at) =>
      values.length !== at || (isNamed && !names[at]) || (columns[at] ?? names[at]) !== names[at],
  );
  // Without names or a diagonal, rows of one, two and three numbers could be anything.
  const isPlain = ordered.length > 2 && (isNamed || hasDiagonal || header);
  if (odd || (reading.format === 'auto' && !isPlain)) throw misfit(odd?.line);
  const first = Number(reading.firstNumber ?? 0);
  const labels = names.map(
    (name, at) => name ?? String(first + (isUpper ? names.length - 1 - at : at)),
  );
  if (new Set(labels).size < labels.length) throw misfit();
  const edges = ordered.flatMap(({ values, line }, from) =>
    values.flatMap((weight, to) =>
      isZero(weight) ? [] : { from: labels[from], to: labels[to], weight, line, bothWays: true },
    ),
  );
  return { labels: turned(labels), edges: turned(edges), notes: [] };
}
