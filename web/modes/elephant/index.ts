import type { ElephantRecording } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import { Part } from '../../player/part.ts';
import { printed } from '../../views/picture/scene.ts';
import boardStyles from '../board/board.css';
import { searchLegend } from '../board/search.ts';
import { withMistakes } from '../mistaken.ts';
import type { Mode } from '../mode.ts';
import { grid } from './board.ts';
import styles from './elephant.css';
import { sources } from './listing.ts';
import { inspect, movesTo, sentence } from './narration.ts';
import { panels } from './panels.ts';
import { picture, walk } from './picture.ts';
import { spots } from './spots.ts';
import { elephantText } from './words.ts';

export const elephantMode: Mode<ElephantRecording> = withMistakes({
  styles: [boardStyles, styles],
  fit: ({ screen }) => grid.fit(screen),
  picture,
  locate: (_, at) => grid.locate(at),
  trip: walk,
  spots,
  legend: ({ language }) =>
    searchLegend(language, { look: 'path', text: panelText[language].path }),
  program: (_, language) => ({ sources, input: elephantText[language].input }),
  label: (_, cell) => grid.label(cell),
  number: (_, value) => printed(value),
  sentence,
  inspect,
  panels,
  result: (scene) => movesTo(scene, scene.recording.king),
  answer: ({ moves, king }) => `${moves[king]}\n`,
  roundName: ({ language }) => elephantText[language].round,
  editor: new Part(async () => {
    const { ElephantEditor } = await import('./editor.ts');
    return (host) => new ElephantEditor(host);
  }),
});
