/** A step's names and numbers, ready to print. Each sentence takes those that mean something for it. */
export interface StepWords {
  algorithm: string;
  from: string;
  to: string;
  via: string;
  value: string;
  before: string;
  /** The offer as arithmetic: `2 + 3 = 5`. */
  sum: string;
  count: number;
  passes: number;
  cycle: string;
  total: string;
  result: string;
}

export const en = {
  lines: {
    start: (w: StepWords): string =>
      `Start at ${w.from}, with distance 0. Every other vertex is at ∞ until a way to it is found.`,
    pop: (w: StepWords): string =>
      w.algorithm === 'a-star'
        ? `Take ${w.from} from the heap. Its distance plus its estimate, ${w.sum}, is the least of all that wait.`
        : w.algorithm === 'dijkstra'
          ? `Take ${w.from} from the heap. Nothing waiting is nearer, so its distance ${w.value} is final.`
          : `Take ${w.from} from the front. Its distance ${w.value} is final.`,
    stale: (w: StepWords): string =>
      `Skip a stale entry: it puts ${w.from} at ${w.value}, but ${w.from} has since improved to ${w.before}.`,
    discover: (w: StepWords): string =>
      `${w.from} → ${w.to}: ${w.to} is new. Its distance is ${w.sum}, and it joins the back of the queue.`,
    seen: (w: StepWords): string =>
      `${w.from} → ${w.to}: ${w.to} was already found, at ${w.before}. Nothing changes.`,
    improve: (w: StepWords): string =>
      `${w.from} → ${w.to}: ${w.sum} is less than ${w.before}, so ${w.to} improves${w.algorithm === 'bellman-ford' ? '' : ' and goes into the heap'}.`,
    keep: (w: StepWords): string =>
      `${w.from} → ${w.to}: ${w.sum} is no less than ${w.before}, so ${w.to} stays as it is.`,
    'push-front': (w: StepWords): string =>
      `${w.from} → ${w.to}: ${w.sum} is less than ${w.before}. The edge is free, so ${w.to} goes to the front.`,
    'push-back': (w: StepWords): string =>
      `${w.from} → ${w.to}: ${w.sum} is less than ${w.before}. The edge costs 1, so ${w.to} goes to the back.`,
    pass: (w: StepWords): string =>
      `Pass ${w.count} of at most ${w.passes}: try every edge once, in order.`,
    unreached: (w: StepWords): string =>
      `${w.from} → ${w.to}: ${w.from} is still at ∞, so it has nothing to offer.`,
    'early-exit': (w: StepWords): string =>
      `Pass ${w.count} changed nothing, so no later pass can. The distances are final.`,
    'extra-pass': (w: StepWords): string =>
      `Pass ${w.count} is the check. Only a negative cycle can still improve anything.`,
    cycle: (w: StepWords): string =>
      `Distances still fall: ${w.cycle} is a negative cycle, with total ${w.total}.`,
    spread: (w: StepWords): string =>
      `Going round the cycle again always pays, so all that it reaches is at −∞: ${w.count} in all.`,
    done: (w: StepWords): string => `Done. ${w.result}`,
  },
  allPairs: {
    start: (): string =>
      'Start with the direct edges: 0 on the diagonal, and ∞ where there is no edge.',
    pivot: (w: StepWords): string => `Pivot ${w.via}: from now on a way may pass through ${w.via}.`,
    improve: (w: StepWords): string =>
      `${w.from} → ${w.via} → ${w.to}: ${w.sum} is less than ${w.before}, so the cell improves.`,
    keep: (w: StepWords): string =>
      `${w.from} → ${w.via} → ${w.to}: ${w.sum} is no less than ${w.before}, so the cell stays.`,
    spread: (w: StepWords): string =>
      `A negative diagonal shows a negative cycle. Each pair that can touch it is at −∞: ${w.count} in all.`,
  },
  route: (way: string, total: string): string => `Shortest path ${way}, length ${total}.`,
  unreachable: (from: string, to: string): string => `There is no way from ${from} to ${to}.`,
  bottomless: (from: string, to: string): string =>
    `From ${from} to ${to} there is no shortest path: a negative cycle lies on the way.`,
  cycleFound: (way: string, total: string): string => `Negative cycle ${way}, total ${total}.`,
  reached: (from: string, count: number, all: number): string =>
    `Vertices reached from ${from}: ${count} of ${all}.`,
};
