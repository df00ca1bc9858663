// The algorithms that one image compares, and their runs.

import { type Algorithm, algorithmName, searchOf } from '../../../wasm/src/web.ts';
import { explain } from '../../locales/figure.ts';
import { chosenProblem } from '../../modes/documents.ts';
import { Story } from '../../modes/story.ts';
import { orThrow } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import type { Entrant } from '../../share/line-up.ts';
import { runner } from '../engine/client.ts';

const AT_FIRST = 5;

/** Those that Compare offers. A wrong run is no match for them. */
export function comparable({ mode, outcome: { doc, recording } }: Story): Algorithm[] {
  if (recording.mistake || recording.own || chosenProblem(doc)) return [];
  const { rivals, ends } = mode.settings?.(recording) ?? {};
  return (ends?.vertices?.length !== 0 && rivals?.all) || [];
}

/** The first five, and any other that is on show. */
export function firstEntrants(story: Story, rival: Algorithm | null): Algorithm[] {
  const shown = [searchOf(story.outcome.recording).name, rival];
  return comparable(story).filter((name, at) => at < AT_FIRST || shown.includes(name));
}

export async function entrantsOf(
  { outcome: own, language }: Story,
  algorithms: Algorithm[],
  task: Task,
): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const algorithm of algorithms) {
    const outcome = orThrow(await runner({ ...own.doc, algorithm, mistake: '' }, task));
    // One that does not fit has given way to another, with a notice. A post has no lines to point at.
    const refusal = outcome.notices.find(({ code }) => code.startsWith('needs-'));
    entrants.push(
      refusal && searchOf(outcome.recording).name !== algorithm
        ? {
            name: algorithmName(algorithm, language),
            reason: explain({ ...refusal, line: 0 }, language),
          }
        : new Story(outcome, language),
    );
  }
  return entrants;
}
