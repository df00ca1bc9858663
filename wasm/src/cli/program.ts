// Runs a command on one input, as a judge would.

import { spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Program, Ran } from '../check/check.ts';

const MOST_NOTES = 4_000_000;
const MISSING = 'missing';

/**
 * Node cannot tell a child's CPU time, and a shell can. The command is passed as arguments, so the
 * shell reads none of it. A judge gives a large stack.
 */
const SHELL = `command -v "$3" >/dev/null || { echo ${MISSING} >&3; exit; }
{ ulimit -t "$1"; ulimit -s 524288; [ "$2" ] && ulimit -v "$2"; } 2>/dev/null
shift 2; "$@" 3>&-; status=$?; times >&3; exit $status`;

/** Each test gets a process group of its own, so that all that it has started can be ended. */
const hasShell = process.platform !== 'win32';
const groups = new Set<number>();
let folder: string | undefined;
let inputs = 0;

export function endGroup(id: number | undefined): void {
  // Group 0 would be our own.
  if (!id) return;
  groups.delete(id);
  try {
    process.kill(hasShell ? -id : id, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

export function endGroups(): void {
  for (const id of groups) endGroup(id);
}

/** A folder that goes when the command ends, along with the processes that are still running. */
export function scratch(): string {
  if (folder) return folder;
  const made = mkdtempSync(join(tmpdir(), 'pathlight-'));
  const tidy = (): void => {
    endGroups();
    rmSync(made, { recursive: true, force: true });
  };
  process.once('exit', tidy);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      tidy();
      process.kill(process.pid, signal);
    });
  }
  folder = made;
  return made;
}

export const adoptGroup = (id = 0): unknown => id > 0 && groups.add(id);

/** A real file, since a program may open `/dev/stdin`, or ask for its size. */
function inputFile(input: string): { descriptor: number; remove(): void } {
  const path = join(scratch(), `input-${inputs++}`);
  writeFileSync(path, input);
  return { descriptor: openSync(path, 'r'), remove: () => rmSync(path, { force: true }) };
}

/** From what `times` has printed: its second line is the children's, in user mode and in the kernel. */
function secondsIn(times: string): number | undefined {
  const parts = Array.from(times.matchAll(/(\d+)m([\d.,]+)s/g)).slice(2);
  const seconds = parts.map(
    ([, minutes, rest]) => 60 * Number(minutes) + Number(rest.replace(',', '.')),
  );
  return parts.length === 2 ? Number((seconds[0] + seconds[1]).toFixed(3)) : undefined;
}

export interface Running {
  /** What to throw if there is no such command. */
  missing(): Error;
  cwd?: string;
  env?: Record<string, string>;
  kilobytes?: number;
}

/** Its limit is on CPU time, with a wide one by the clock for a program that only waits. */
export function programOf(command: string[], { missing, cwd, env, kilobytes }: Running): Program {
  return (input, { ms, bytes }) =>
    new Promise((resolve, reject) => {
      const limits = [Math.floor(ms / 1000) + 1, kilobytes ?? ''].map(String);
      const [name, ...values] = hasShell
        ? ['/bin/sh', '-c', SHELL, 'sh', ...limits, ...command]
        : command;
      const [file, start] = [inputFile(input), Date.now()];
      const child = spawn(name, values, {
        ...{ cwd, env: { ...process.env, ...env }, detached: hasShell },
        stdio: [file.descriptor, 'pipe', 'pipe', 'pipe'],
      });
      closeSync(file.descriptor);
      adoptGroup(child.pid);
      const texts = ['', '', '', ''];
      let failure: Ran['failure'];
      const end = (): void => endGroup(child.pid);
      const fail = (why: Ran['failure']): void => {
        failure ??= why;
        end();
        // A process that has left the group may hold them open.
        for (const stream of child.stdio) stream?.destroy();
      };
      const timer = setTimeout(fail, 4 * ms + 4000, 'timeout');
      for (const [at, stream] of child.stdio.entries()) {
        (stream as NodeJS.ReadableStream | null)?.setEncoding('utf8').on('data', (text: string) => {
          texts[at] += text;
          if (texts[2].length > 2 * MOST_NOTES) texts[2] = texts[2].slice(-MOST_NOTES);
          if (texts[1].length > bytes) fail('endless-output');
        });
      }
      child.on('error', () => reject(missing())).on('exit', end);
      child.on('close', (code, signal) => {
        clearTimeout(timer);
        file.remove();
        const [, output, notes, times] = texts;
        if (times.startsWith(MISSING)) return reject(missing());
        const seconds = hasShell ? secondsIn(times) : (Date.now() - start) / 1000;
        if (1000 * (seconds ?? 0) > ms) failure ??= 'timeout';
        if (failure) return resolve({ output: output.slice(0, 10_000), notes, seconds, failure });
        const [named] = Object.entries(constants.signals).find(
          ([, number]) => number + 128 === code,
        ) ?? [signal];
        const crash =
          code !== 0 && ({ failure: 'crashed', error: named ?? `exit ${code}` } as const);
        resolve({ output, notes, seconds, ...crash });
      });
    });
}
