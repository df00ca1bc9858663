// The worker's side of a sandbox, and what all languages do alike in there.

import type { Ran, RunLimits } from '../../wasm/src/web.ts';

export interface Trial extends RunLimits {
  code: string;
  input: string;
}

export type Files = Record<string, ArrayBuffer>;

const KEPT_OUTPUT = 10_000;
/** Of standard error. A probe's log is shorter. */
export const MOST_NOTES = 4_000_000;

/** A run that has failed may have printed any amount. */
export const clipped = (ran: Ran): Ran =>
  ran.failure ? { ...ran, output: ran.output.slice(0, KEPT_OUTPUT) } : ran;

/** Each browser has its own words for it. */
export const isStackOverflow = (error: unknown): boolean =>
  /call stack size|too much recursion|stack overflow/i.test(String(error));

/**
 * A browser's stack is far smaller than a judge's. Only where the input has too few states to fill
 * it is that the program's fault.
 */
export function tooDeep(input: string): Pick<Ran, 'failure' | 'error'> {
  const isTiny = input.length < 300 && !/\d{3}/.test(input) && /\n[\s\S]*\n./.test(input);
  return { failure: isTiny ? 'endless-recursion' : 'our-limit', error: 'depth' };
}

/** For a library that fetches its own parts. */
export function fetchFrom(find: (name: string) => BodyInit): void {
  globalThis.fetch = async (address): Promise<Response> =>
    new Response(find(String(address).replace(/.*\//, '')), {
      headers: { 'content-type': 'application/wasm' },
    });
}

export const importBytes = (bytes: ArrayBuffer): Promise<Record<string, never>> =>
  import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);

/** `start` gives what answers each later request. Whatever that throws ends the worker. */
export function serve<Setup, Request extends { input?: string }>(
  start: (setup: Setup) => Promise<(request: Request) => object | Promise<object>>,
): void {
  const reply = postMessage.bind(globalThis);
  let answer: Awaited<ReturnType<typeof start>>;
  addEventListener('message', async ({ data }: MessageEvent<{ setup: Setup } | Request>) => {
    const began = performance.now();
    try {
      if ('setup' in data) answer = await start(data.setup);
      const answered = 'setup' in data ? {} : await answer(data);
      reply({ ...answered, seconds: (performance.now() - began) / 1000 });
    } catch (error) {
      const crash = { failure: 'crashed', error: String(error).trim().split('\n').at(-1) };
      const { input = '' } = data as Request;
      reply({ ...(isStackOverflow(error) ? tooDeep(input) : crash), isFatal: true });
    }
  });
}
