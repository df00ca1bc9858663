import type { SharkRecording } from '../../../wasm/src/web.ts';
import { Part } from '../../player/part.ts';
import { printed } from '../../views/picture/scene.ts';
import { inspection } from '../../views/sentences/inspection.ts';
import boardStyles from '../board/board.css';
import { Grid } from '../board/grid.ts';
import { distanceTo, searchLegend } from '../board/search.ts';
import { withMistakes } from '../mistaken.ts';
import type { Mode } from '../mode.ts';
import { sources } from './listing.ts';
import { isSlip, sentence, totalSeconds } from './narration.ts';
import { panels } from './panels.ts';
import { captionHeight, picture } from './picture.ts';
import { quiz } from './quiz.ts';
import { gridOf, preyOn, type SharkScene, sharkNow } from './sea.ts';
import styles from './shark.css';
import { sharkText } from './words.ts';

/** How bad it is for a note to cover a cell. */
function worth({ replay }: SharkScene, cell: number): number {
  if (preyOn(replay, cell) !== 'water' || cell === sharkNow(replay).cell) return 3;
  return distanceTo(replay, cell) < 0 ? 0 : 0.5;
}

export const sharkMode: Mode<SharkRecording> = withMistakes({
  styles: [boardStyles, styles],
  fit: (scene) => gridOf(scene).fit(scene.screen, captionHeight(gridOf(scene))),
  picture,
  locate: (scene, at) => gridOf(scene).locate(at),
  spots: (scene) =>
    gridOf(scene).spots(scene.zoom, (cell) => worth(scene, cell), captionHeight(gridOf(scene))),
  legend: ({ language }) =>
    searchLegend(language, { look: 'candidate', text: sharkText[language].candidateKey }),
  program: (_, language) => ({ sources, input: sharkText[language].input }),
  label: ({ side }, cell) => new Grid(side, side).label(cell),
  number: (_, value) => printed(value),
  sentence,
  isSlip,
  quiz: () => quiz,
  inspect: (scene) =>
    inspection(
      scene,
      (cell) => gridOf(scene).label(cell),
      (value) => printed(value),
    ),
  panels,
  result: ({ recording, language }) => sharkText[language].seconds(totalSeconds(recording)),
  answer: (recording) => `${totalSeconds(recording)}\n`,
  roundName: ({ language }) => sharkText[language].round,
  editor: new Part(async () => {
    const { SharkEditor } = await import('./editor.ts');
    return (host) => new SharkEditor(host);
  }),
});
