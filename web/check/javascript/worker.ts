import { serve, type Trial } from '../serve.ts';
import { ScriptRun } from './script.ts';

/** Of one array and the arrays in it, in words: more than any judge allows. */
const MOST_WORDS = 1.2e8;

// A worker that runs out of memory takes its tab with it, and cannot ask how much is left. What
// runs away is nearly always an array that is pushed onto.
const { push } = Array.prototype;
Object.defineProperty(Array.prototype, 'push', {
  value(this: unknown[], ...items: unknown[]): number {
    const [item] = items;
    const words = typeof item === 'object' ? 8 + ((item as unknown[] | null)?.length ?? 0) : 2;
    if (this.length * words > MOST_WORDS) throw new RangeError('out of memory');
    return push.apply(this, items);
  },
});

let current: ScriptRun | undefined;

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  current?.fail(event.reason);
});

serve(async () => (trial: Trial) => {
  current = new ScriptRun(trial);
  return current.run();
});
