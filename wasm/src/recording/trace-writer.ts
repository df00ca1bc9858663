// Writes a trace of a run that the engine has not made. The layout is that of trace.ts.

import type { Entry, Step, Table, Trace } from './trace.ts';

/** Records of `small` 32-bit numbers and then 64-bit ones. */
function packed(records: [small: number[], large: bigint[]][]): ArrayBuffer {
  const [small, large] = (records[0] ?? [[], []]).map(({ length }) => length);
  const buffer = new ArrayBuffer(records.length * (4 * small + 8 * large));
  const [halves, wholes] = [new Int32Array(buffer), new BigInt64Array(buffer)];
  records.forEach(([numbers, values], at) => {
    halves.set(numbers, at * (small + 2 * large));
    wholes.set(values, at * (small / 2 + large) + small / 2);
  });
  return buffer;
}

export class TraceWriter {
  readonly #tables: (Trace['tables'][number] & { values: Map<number, bigint> })[];
  readonly #lines: Trace['lines'] = [];
  readonly #steps: [number[], bigint[]][] = [];
  readonly #changes: [number[], bigint[]][] = [];
  readonly #counts = { pop: 0, improve: 0 };

  /** `tables` say what is blank. Any other table starts at 0. */
  constructor(tables: Trace['tables']) {
    this.#tables = tables.map((table) => ({ ...table, size: 0, values: new Map() }));
  }

  #number(name: Table): number {
    const known = this.#tables.findIndex((table) => table.name === name);
    return known >= 0
      ? known
      : this.#tables.push({ name, size: 0, blank: 0n, values: new Map() }) - 1;
  }

  get(name: Table, index: number): bigint {
    const { values, blank } = this.#tables[this.#number(name)];
    return values.get(index) ?? blank;
  }

  set(name: Table, index: number, value: bigint | number): void {
    const [number, before, after] = [this.#number(name), this.get(name, index), BigInt(value)];
    const table = this.#tables[number];
    if (before !== after)
      this.#changes.push([
        [number, index],
        [before, after],
      ]);
    table.values.set(index, after);
    table.size = Math.max(table.size, index + 1);
  }

  clear(name: Table): void {
    const { values, blank } = this.#tables[this.#number(name)];
    for (const index of values.keys()) this.set(name, index, blank);
    values.clear();
  }

  step(step: Partial<Step>): void {
    const {
      line: name = '',
      kind = 'phase',
      from = -1,
      to = -1,
      edge = -1,
      via = -1,
      value = 0n,
    } = step;
    let line = this.#lines.findIndex((each) => each.name === name && each.kind === kind);
    if (line < 0) line = this.#lines.push({ name, kind }) - 1;
    if (kind === 'pop' || kind === 'improve') this.#counts[kind]++;
    const { pop, improve } = this.#counts;
    const head = [line, Number(step.startsRound ?? false), from, to, edge, via];
    this.#steps.push([
      [...head, this.#changes.length, pop, improve, improve],
      [value, 0n, 0n],
    ]);
  }

  /** `entries` are in queue order. */
  finish(entries: Entry[]): Trace {
    return {
      steps: packed(this.#steps),
      changes: packed(this.#changes),
      entries: packed(entries.map(({ slot, vertex, key }) => [[slot, vertex], [key]])),
      lines: this.#lines,
      tables: this.#tables.map(({ name, size, blank }) => ({ name, size, blank })),
      ...{ ties: new ArrayBuffer(0), tiesUntil: 0, coarseFrom: -1, cut: false },
    };
  }
}
