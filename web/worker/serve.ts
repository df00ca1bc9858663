import type { Engine } from '../../wasm/src/engine.ts';
import { PathlightError } from '../../wasm/src/error.ts';
import type { Message } from '../../wasm/src/messages/index.ts';

/** A worker's jobs, by name. Each takes the engine and one argument. */
export type Jobs = Record<string, (engine: Engine, argument: never) => unknown>;

export interface Request {
  id: number;
  job: string;
  argument: unknown;
}

export type Reply = { id: number; value: unknown } | { id: number; error: Message };

/** The id of the handshake, which the worker sends once its engine runs. */
export const HANDSHAKE = 0;

/** Answers the page's requests, one at a time. Runs in the worker. */
export function serve(jobs: Jobs, start: () => Promise<Engine>): void {
  const engine = start();
  const answer = async (id: number, job: (engine: Engine) => unknown): Promise<void> => {
    try {
      postMessage({ id, value: await job(await engine) });
    } catch (error) {
      const crash: Message = { code: 'engine-crashed', line: 0, values: [String(error)] };
      postMessage({ id, error: error instanceof PathlightError ? error.detail : crash });
    }
  };
  let work = answer(HANDSHAKE, () => true);
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    work = work.then(() =>
      answer(data.id, (ready) => jobs[data.job](ready, data.argument as never)),
    );
  });
}
