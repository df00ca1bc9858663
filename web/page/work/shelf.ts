import { createStore, get, promisifyRequest } from 'idb-keyval';

/** Storage that all tabs share. Any call may be refused. */
export interface Shelf {
  get(key: string): Promise<unknown>;
  /** The values whose keys start with `prefix`. */
  list(prefix: string): Promise<unknown[]>;
  /** All of it happens or none, and in the order of the calls. */
  write(puts: [string, unknown][], deletes: string[]): Promise<unknown>;
}

export function browserShelf(): Shelf {
  const store = createStore('pathlight', 'work');
  return {
    get: async (key) => get(key, store),
    list: async (prefix) =>
      store('readonly', (all) =>
        promisifyRequest(all.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
      ),
    write: async (puts, deletes) =>
      store('readwrite', (all) => {
        for (const key of deletes) all.delete(key);
        for (const [key, value] of puts) all.put(value, key);
        // Otherwise it commits only after a reply, which a closing tab never hears.
        all.transaction.commit();
        return promisifyRequest(all.transaction);
      }),
  };
}
