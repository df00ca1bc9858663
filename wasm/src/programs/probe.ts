/** Writes the log that ../watch/log.ts reads. It is pasted into a program, so it stands alone. */
export function probe(process: NodeJS.Process) {
  const [mostEvents, mostWrites] = [20_000, 40];
  const queues = new Map<unknown, { name: number; read: number }>();
  /** By line, since the queue was last used: a loop that fills a table would flood the log. */
  const writes = new Map<number, number>();
  let count = 0;

  const fields = (value: unknown, depth = 0): unknown[] => {
    if (typeof value === 'boolean') return [Number(value)];
    if (typeof value === 'string' && /^\w+(,\w+)+$/.test(value)) return value.split(',');
    if (typeof value !== 'object') return [/^[\w.+-]{1,20}$/.test(String(value)) ? value : '_'];
    if (!value || depth > 2) return ['_'];
    const parts = Array.isArray(value) ? value : Object.values(value);
    return parts
      .slice(0, 8)
      .flatMap((part) => fields(part, depth + 1))
      .slice(0, 8);
  };
  const log = (...words: unknown[]): void => {
    process.stderr.write(`\n\x1e${++count > mostEvents ? '#' : words.join(' ')}\n`);
    if (count > mostEvents) process.exit(0);
  };
  const known = (queue: unknown): { name: number; read: number } => {
    const found = queues.get(queue) ?? { name: queues.size, read: -1 };
    queues.set(queue, found);
    writes.clear();
    return found;
  };
  const took = (line: number, queue: unknown, entry: unknown): unknown => {
    if (entry !== undefined && entry !== null) log('-', line, known(queue).name, ...fields(entry));
    return entry;
  };
  return {
    took,
    put(line: number, verb: string, queue: unknown, ...given: unknown[]): unknown[] {
      // A class of the program's own takes one entry at a time, and does not tell its size.
      const [entries, size] = Array.isArray(queue) ? [given, queue.length] : [[given], 1];
      for (const [at, entry] of entries.entries())
        log(verb, line, known(queue).name, size + at, ...fields(entry));
      return given;
    },
    /** For an array with a moving head. */
    read(line: number, queue: unknown[], index: number): number {
      if (known(queue).read !== index) took(line, queue, queue[index]);
      known(queue).read = index;
      return index;
    },
    *each(line: number, queue: unknown[]): Iterable<unknown> {
      for (const entry of queue) yield took(line, queue, entry);
    },
    wrote(line: number, verb: string, table: string, value: unknown, ...indices: unknown[]): void {
      writes.set(line, (writes.get(line) ?? 0) + 1);
      if ((writes.get(line) ?? 0) <= mostWrites)
        log(verb, line, table, fields(value)[0] ?? '_', ...fields(indices));
    },
    out(line: number, verb: string, value: unknown): unknown {
      log(verb, line);
      return value;
    },
  };
}
