// The page without its DOM: tabs that share one browser's storage, and a worker that can be held up.
import { createEngine } from '../../wasm/src/index.ts';
import { fragmentFor } from '../../web/document/link.ts';
import { readStored } from '../../web/document/stored.ts';
import { run } from '../../web/modes/run.ts';
import { Address } from '../../web/page/work/address.ts';
import { Library } from '../../web/page/work/library.ts';
import { Memory } from '../../web/page/work/memory.ts';
import { typeText } from '../../web/page/work/typing.ts';
import { Workspace } from '../../web/page/work/workspace.ts';
import { runnerOn } from '../../web/worker/client.ts';

export const engine = await createEngine();

const runAtOnce = runnerOn({
  ask: (_, doc) => run(engine, doc).catch(({ detail }) => ({ error: detail })),
});

/** While `isHeld`, each request waits for a call of `answer`. */
export class SlowWorker {
  isHeld = false;
  waiting = [];

  run = async (doc) => {
    if (this.isHeld) await new Promise((resume) => this.waiting.push(resume));
    return runAtOnce(doc);
  };

  answer(at = 0) {
    this.waiting.splice(at % this.waiting.length, 1)[0]?.();
  }

  release() {
    this.isHeld = false;
    while (this.waiting.length > 0) this.answer();
  }
}

function storage(items = new Map()) {
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

export class Browser {
  records = new Map();
  isFull = false;
  worker = new SlowWorker();

  shelf = {
    get: async (key) => this.records.get(key),
    list: async (prefix) =>
      [...this.records].filter(([key]) => key.startsWith(prefix)).map(([, value]) => value),
    write: async (puts, deletes) => {
      if (this.isFull) throw new Error('full');
      for (const key of deletes) this.records.delete(key);
      for (const [key, value] of puts) this.records.set(key, value);
    },
  };

  constructor(local = {}) {
    this.localStorage = storage(new Map(Object.entries(local)));
  }

  open(hash = '') {
    return new Tab(this, hash).load();
  }

  /** Every document in My work, as a tab that is opened now would find it. */
  async kept() {
    const library = new Library(this.shelf, () => {});
    await library.refresh();
    const versions = library.works.flatMap((work) => work.versions);
    const documents = versions.filter(({ kind }) => kind !== 'code');
    return Promise.all(documents.map(async ({ id }) => readStored(await library.read(id)).doc));
  }

  async keptInputs() {
    return (await this.kept()).map(({ input }) => input);
  }
}

export const linkTo = (doc, more) => fragmentFor({ doc, step: 0, language: 'en', ...more });

class Tab {
  sessionStorage = storage();
  visit = null;

  constructor(browser, hash) {
    this.browser = browser;
    this.location = { pathname: '/', search: '', hash };
  }

  /** As web/page/main.ts does. What the page before it still does reaches no storage. */
  async load() {
    const life = {};
    this.life = life;
    const whileAlive = (thing) =>
      new Proxy(thing, {
        get: (_, name) => (this.life === life ? thing[name] : () => new Promise(() => {})),
      });
    const { worker, shelf, localStorage } = this.browser;
    const go = (visit, _, address) => {
      this.visit = visit;
      this.location.hash = address.slice(1);
    };
    this.workspace = new Workspace(worker.run, 'en', whileAlive(shelf));
    this.memory = new Memory(this.workspace, {
      localStorage: whileAlive(localStorage),
      sessionStorage: whileAlive(this.sessionStorage),
    });
    await this.memory.resume(this.visit);
    const history = whileAlive({ pushState: go, replaceState: go });
    this.address = new Address(this.workspace, { location: this.location, history });
    if (!this.workspace.guest) await this.address.open();
    const running = this.session.settled();
    if (!worker.isHeld) await running;
    return this;
  }

  get session() {
    return this.workspace.session;
  }

  get input() {
    return this.session.doc.input;
  }

  get warnings() {
    return [...this.workspace.warnings.keys()];
  }

  reload() {
    this.memory.save();
    return this.load();
  }

  async follow(hash) {
    this.location.hash = hash;
    this.visit = null;
    await this.address.open();
    const running = this.session.settled();
    if (!this.browser.worker.isHeld) await running;
  }

  /** Over all of the text. */
  paste(text) {
    typeText(this.session, text, true);
    return this.session.settled();
  }

  /** At the end of the text, a key at a time. */
  type(keys) {
    for (const key of keys) typeText(this.session, this.input + key);
    return this.session.settled();
  }

  /** Leaves the text as given, by a change somewhere inside it. */
  amend(text) {
    typeText(this.session, text);
    return this.session.settled();
  }
}
