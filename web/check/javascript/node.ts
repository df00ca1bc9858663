// As much of Node as solutions use: its ways to read standard input, and to print.

type Listener = (...values: unknown[]) => unknown;

/** What the program's surroundings do for it. */
export interface Surroundings {
  input: string;
  write(descriptor: number, text: string): void;
  exit(status?: number): never;
  /** Runs once the program's own turn is over. */
  later(work: () => unknown): void;
}

class Emitter {
  readonly #listeners: [string, Listener][] = [];

  on(name: string, listener: Listener): this {
    this.#listeners.push([name, listener]);
    return this;
  }

  once(name: string, listener: Listener): this {
    let hasHeard = false;
    return this.on(name, (...values) => {
      const isFirst = !hasHeard;
      hasHeard = true;
      if (isFirst) listener.apply(this, values);
    });
  }

  emit(name: string, ...values: unknown[]): void {
    for (const [heard, listener] of [...this.#listeners])
      if (heard === name) listener.apply(this, values);
  }
}

class Buffer extends Uint8Array {
  static alloc = (size: number): Buffer => new Buffer(size);
  static allocUnsafe = Buffer.alloc;

  toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

/** Close to Node's own, which a judge would refuse as well. */
function shown(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth > 0 ? `'${value}'` : value;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || !value || value instanceof Error)
    return Object.is(value, -0) ? '-0' : String(value);
  if (depth > 3) return '…';
  const inner = (part: unknown): string => shown(part, depth + 1);
  return Symbol.iterator in value
    ? `[ ${Array.from(value as Iterable<unknown>, inner).join(', ')} ]`
    : `{ ${Object.entries(value)
        .map(([key, part]) => `${key}: ${inner(part)}`)
        .join(', ')} }`;
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  const fill = (mark: string): string => (rest.length > 0 ? shown(rest.shift()) : mark);
  const head = typeof first === 'string' ? first.replace(/%[sdif]/g, fill) : shown(first);
  return values.length === 0 ? '' : [head, ...rest.map((value) => shown(value))].join(' ');
}

/** Node hands over all lines of a chunk, even once the interface has been closed. */
class Lines extends Emitter {
  readonly #lines: string[];
  readonly #questions: Listener[] = [];
  #isClosed = false;
  #isPulled = false;

  constructor(text: string, later: Surroundings['later']) {
    super();
    this.#lines = text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
    later(() => {
      for (const line of this.#lines) {
        const question = this.#questions.shift();
        if (question) question(line);
        else this.emit('line', line);
      }
      if (this.#isPulled) later(() => this.close());
      else this.close();
    });
  }

  question(_prompt: string, answer: Listener): void {
    this.#questions.push(answer);
  }

  close(): void {
    const wasOpen = !this.#isClosed;
    this.#isClosed = true;
    if (wasOpen) this.emit('close');
  }

  async *[Symbol.asyncIterator](): AsyncIterator<string> {
    this.#isPulled = true;
    yield* this.#lines;
  }

  setPrompt(): void {}
  prompt(): void {}
}

/** The names that a script of Node's finds around it. */
export function nodeGlobals({ input, write, exit, later }: Surroundings): Record<string, unknown> {
  let unread: Uint8Array = new TextEncoder().encode(input);
  const take = (most = unread.length): Buffer => {
    const taken = new Buffer(unread.subarray(0, most));
    unread = unread.subarray(most);
    return taken;
  };
  const isInput = (file: unknown): boolean => /^(0|(\.?\/)*dev\/stdin)$/.test(String(file));
  const stream = (fd: number): object => ({
    fd,
    write: (text: unknown) => write(fd, String(text)),
  });
  const printer =
    (fd: number) =>
    (...values: unknown[]) =>
      write(fd, `${format(...values)}\n`);
  const writeSync = (file: unknown, text: unknown): void => write(file === 2 ? 2 : 1, String(text));

  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    resume: () => stdin,
    setEncoding: () => stdin,
  });
  later(() => {
    stdin.emit('data', input);
    stdin.emit('end');
  });
  const process = Object.assign(new Emitter(), {
    ...{ stdin, stdout: stream(1), stderr: stream(2), exit, nextTick: later },
    ...{ platform: 'linux', argv: ['node', 'solution.js'], env: {} },
  });
  const fs = {
    readFileSync(file: unknown, encoding?: unknown): string | Buffer {
      if (!isInput(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
      return encoding ? take().toString() : take();
    },
    readSync(_file: unknown, into: Uint8Array, at = 0, most = into.length - at): number {
      const taken = take(most);
      into.set(taken, at);
      return taken.length;
    },
    ...{ existsSync: isInput, writeSync, writeFileSync: writeSync, createReadStream: () => stdin },
  };
  const join = (...parts: string[]): string => parts.join('/');
  const modules: Record<string, object> = {
    ...{ fs, process, os: { EOL: '\n' }, path: { join, resolve: join }, util: { format } },
    readline: { createInterface: () => new Lines(take().toString(), later) },
  };
  // Editors add imports that a program never uses, so an unknown module is no error yet.
  const require = (name: string): object => modules[name.replace('node:', '')] ?? {};
  const module = { require, exports: {} };
  const [log, error] = [printer(1), printer(2)];
  return {
    ...{ process, Buffer, module, require: Object.assign(require, { main: module }) },
    ...{ exports: module.exports, __dirname: '.', __filename: 'solution.js', global: globalThis },
    ...{ setTimeout: later, setImmediate: later },
    console: { log, info: log, table: log, error, warn: error, time() {}, timeEnd() {} },
  };
}
