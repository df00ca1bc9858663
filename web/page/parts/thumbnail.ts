import type { Doc } from '../../document/doc.ts';
import { Story } from '../../modes/story.ts';
import { isFailure } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import { plainPicture } from '../../share/figure.ts';
import { svgFile } from '../../share/svg-file.ts';
import type { Workspace } from '../work/workspace.ts';

const SIZE = { width: 480, height: 300 };

/**
 * The address of a small picture of the run, at `progress` from 0 to 1, for the caller to revoke.
 * Empty where there is none.
 */
export async function thumbnailOf(
  { runner, language }: Workspace,
  doc: Doc,
  task: Task,
  progress = 0,
): Promise<string> {
  if (doc.format === 'city') return '';
  const outcome = await runner(doc, task);
  if (isFailure(outcome) || outcome.isFilm) return '';
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const story = new Story(outcome, language);
  const picture = plainPicture(story, SIZE, Math.round(progress * story.lastStep));
  return URL.createObjectURL(svgFile(picture, '', theme));
}
