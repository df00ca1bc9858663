import { spawn } from 'node:child_process';
import type { Program, Ran } from '../check/check.ts';
import { InputError } from './command.ts';
import type { Words } from './words.ts';

/** How much of the end of standard error is kept, to say why a program crashed. */
const ERROR_CHARACTERS = 600;

/** Each test gets a process group of its own, so that a wrapper's children can be stopped too. */
const hasGroups = process.platform !== 'win32';
const stoppers = new Set<() => void>();

/** Runs a command as it is given, without a shell. */
export function programOf([command, ...values]: string[], words: Words): Program {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      for (const stop of stoppers) stop();
      process.kill(process.pid, signal);
    });
  }
  return (input, { ms, bytes }) =>
    new Promise((resolve, reject) => {
      const child = spawn(command, values, { detached: hasGroups });
      const ran: Ran = { output: '' };
      let errors = '';
      const stop = (): void => {
        try {
          if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL');
        } catch {
          // It has ended by itself.
        }
        child.stdout.destroy();
        child.stderr.destroy();
      };
      const fail = (failure: Ran['failure']): void => {
        ran.failure ??= failure;
        stop();
      };
      stoppers.add(stop);
      const timer = setTimeout(fail, ms, 'timeout');
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        ran.output += text;
        if (ran.output.length > bytes) fail('endless-output');
      });
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        errors = (errors + text).slice(-ERROR_CHARACTERS);
      });
      // A program need not read all of its input.
      child.stdin.on('error', () => {}).end(input);
      child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
        reject(new InputError(words.cannotRun(command, code ?? message))),
      );
      child.on('close', (code, signal) => {
        clearTimeout(timer);
        stoppers.delete(stop);
        const error = [signal ?? `exit ${code}`, errors.trim()].filter(Boolean).join('\n');
        if (ran.failure) resolve({ ...ran, output: ran.output.slice(0, 10_000) });
        else resolve(code === 0 ? ran : { ...ran, failure: 'crashed', error });
      });
    });
}
