import type { Engine, Message } from '../../wasm/src/web.ts';
import { PathlightError } from '../../wasm/src/web.ts';
import type { Outcome } from '../player/session.ts';

/** A worker's jobs, by name. Each takes the engine and one argument. */
export type Jobs = Record<string, (engine: Engine, argument: never) => unknown>;

export interface Request {
  job: string;
  argument: { input?: string } | null;
  /** The argument's input is the last one that was sent. */
  sameInput: boolean;
}

/** What the worker sends once its engine runs. */
export const HANDSHAKE = 'ready';

export type Reply = typeof HANDSHAKE | { share: number } | { value: unknown } | { error: Message };

const PROGRESS_MS = 100;

/** A recording is the job's own copy, and its large parts are handed over rather than copied again. */
function buffersOf(recording: Outcome['recording'] | undefined): ArrayBufferLike[] {
  if (!recording) return [];
  const arrays = Object.values(recording).filter(ArrayBuffer.isView);
  return [...new Set([recording.trace.steps, ...arrays.map(({ buffer }) => buffer)])];
}

/** Answers the page's requests, which come one at a time. Runs in the worker. */
export function serve(jobs: Jobs, start: () => Promise<Engine>): void {
  let toldAt = 0;
  const tell = (share: number): void => {
    if (Date.now() - toldAt < PROGRESS_MS) return;
    toldAt = Date.now();
    postMessage({ share });
  };
  const started = start().then((engine) => {
    engine.onProgress(tell);
    postMessage(HANDSHAKE);
    return engine;
  });
  const refuse = (error: unknown): void => {
    const crash: Message = { code: 'engine-crashed', line: 0, values: [String(error)] };
    postMessage({ error: error instanceof PathlightError ? error.detail : crash });
  };
  started.catch(refuse);

  let input: string | undefined;
  addEventListener('message', async ({ data }: MessageEvent<Request>) => {
    const { job, argument, sameInput } = data;
    if (argument && sameInput) argument.input = input;
    input = argument?.input ?? input;
    try {
      const value = await jobs[job](await started, argument as never);
      postMessage(
        { value },
        { transfer: buffersOf((value as Partial<Outcome> | null)?.recording) },
      );
    } catch (error) {
      refuse(error);
    }
  });
}
