// Finds the searches in a log: which queues are frontiers, and from what each entry was found.

import type { Event, Field, Log, Put, Write } from './log.ts';

/** Something that was in a queue. Times are indices into the log. */
export interface Entry {
  fields: Field[];
  queue: string;
  end: Put['end'];
  line: number;
  putAt: number;
  takenAt?: number;
  takeLine?: number;
  /** What had been taken last. A search starts from the entries that have none. */
  parent?: Entry;
  children: Entry[];
  /** What was written from its taking to the next, and for a start from the taking before. */
  writes: (Write & { at: number })[];
  startWrites: Entry['writes'];
}

/** Entries in the order in which they were put. */
export type Search = Entry[];

interface Matched {
  events: Event[];
  /** The entry of each put and take, by its time. */
  entries: Map<number, Entry>;
}

/** What a queue was made with is seen only when it is taken, and has no time of putting. */
function match({ events }: Log): Matched {
  const entries = new Map<number, Entry>();
  const waiting = new Map<string, Map<string, Entry[]>>();
  events.forEach((event, at) => {
    if (event.verb !== 'put' && event.verb !== 'take') return;
    const { name: queue, fields, line } = event;
    if (!waiting.has(queue) || (event.verb === 'put' && event.isFirst))
      waiting.set(queue, new Map());
    const alike = waiting.get(queue)?.get(fields.join()) ?? [];
    waiting.get(queue)?.set(fields.join(), alike);
    const made = { fields, queue, line, children: [], writes: [], startWrites: [] };
    if (event.verb === 'put') alike.push({ ...made, end: event.end, putAt: at });
    const entry =
      event.verb === 'put'
        ? alike[alike.length - 1]
        : Object.assign(alike.shift() ?? { ...made, end: 'back' as const, putAt: -1 }, {
            takenAt: at,
            takeLine: line,
          });
    entries.set(at, entry);
  });
  return { events, entries };
}

/**
 * The lines that take from a frontier. What they take was put while they had the last word, which
 * sets them apart from a list of lines read, of candidates, or of a path's stops.
 */
function frontierLines(logs: Matched[]): Set<number> {
  const [fed, filled] = [new Set<number>(), new Set<number>()];
  for (const { events, entries } of logs) {
    let last: Entry | undefined;
    for (const [at, entry] of entries) {
      if (events[at].verb === 'take') last = entry;
      else if (last?.takeLine && (last.takeLine === entry.takeLine || last.queue === entry.queue))
        fed.add(last.takeLine);
      if (entry.takeLine && (entry.putAt >= 0 || entries.size === 1)) filled.add(entry.takeLine);
    }
  }
  // A deque may be taken from at either end, on two lines.
  for (const { entries } of logs) {
    const all = [...entries.values()];
    const queues = new Set(all.filter((each) => fed.has(each.takeLine ?? 0)).map((e) => e.queue));
    for (const { queue, takeLine } of all) if (takeLine && queues.has(queue)) fed.add(takeLine);
  }
  return fed.size > 0 ? fed : filled;
}

/** Keeps the puts and takes of frontiers. */
function narrowed({ events, entries }: Matched, takeLines: Set<number>): Matched {
  const taken = [...entries.values()].filter(({ takeLine = 0 }) => takeLines.has(takeLine));
  const queues = new Set(taken.map(({ queue }) => queue));
  const lines = new Set(taken.filter(({ putAt }) => putAt >= 0).map(({ line }) => line));
  const kept = [...entries].filter(([, { queue, line, takeLine }]) =>
    takeLine ? takeLines.has(takeLine) : queues.has(queue) || lines.has(line),
  );
  return { events, entries: new Map(kept) };
}

/** The lines that put where a search starts: before any take, or for another loop to take. */
function startLines({ events, entries }: Matched): Set<number> {
  const isStart = new Map<number, boolean>();
  let last: Entry | undefined;
  for (const [at, entry] of entries) {
    const event = events[at];
    if (event.verb !== 'put') last = entry;
    else if (!isStart.has(entry.line)) {
      const isForOther = entry.takeLine !== undefined && entry.takeLine !== last?.takeLine;
      isStart.set(entry.line, !last || (event.isFirst && isForOther));
    }
  }
  return new Set([...isStart].filter(([, starts]) => starts).map(([line]) => line));
}

function split(log: Matched): Search[] {
  const starts = startLines(log);
  const searches: Search[] = [];
  let [last, until]: [Entry | undefined, number] = [undefined, -1];
  let writes: Entry['writes'] = [];
  log.events.forEach((event, at) => {
    if (event.verb === 'write') writes.push({ ...event, at });
    const entry = log.entries.get(at);
    if (!entry) return;
    const isMadeWith = entry.putAt < 0;
    if (event.verb === 'put' || isMadeWith) {
      const isStart = isMadeWith || starts.has(entry.line);
      const goesOn = !last || until > at || (isMadeWith && last.queue === entry.queue);
      if (searches.length === 0 || (isStart && !goesOn)) {
        searches.push([]);
        last = undefined;
      }
      if (isStart) entry.startWrites = writes;
      else entry.parent = last;
      entry.parent?.children.push(entry);
      searches[searches.length - 1].push(entry);
      until = Math.max(until, entry.takenAt ?? -1);
    }
    if (event.verb === 'take') [last, writes] = [entry, entry.writes];
  });
  return searches.map((search) => search.toSorted((a, b) => a.putAt - b.putAt));
}

/** The searches of each log. All are of one program. */
export function searchesIn(logs: Log[]): Search[][] {
  const matched = logs.map(match);
  const takeLines = frontierLines(matched);
  return matched.map((log) => split(narrowed(log, takeLines)));
}

/** In the order of their taking. */
export const takenOf = <E extends Pick<Entry, 'takenAt'>>(entries: E[]): E[] =>
  entries
    .filter(({ takenAt }) => takenAt !== undefined)
    .sort((a, b) => (a.takenAt ?? 0) - (b.takenAt ?? 0));
