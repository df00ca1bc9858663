import type { ElephantRecording } from '../../../wasm/src/recording.ts';
import { elephantText } from '../../i18n/elephant.ts';
import { panelText } from '../../i18n/panels.ts';
import boardStyles from '../board/board.css';
import { searchLegend } from '../board/search.ts';
import type { Mode } from '../mode.ts';
import { grid } from './board.ts';
import { ElephantEditor } from './editor.ts';
import styles from './elephant.css';
import { inspect, movesTo, sentence } from './narration.ts';
import { panels } from './panels.ts';
import { picture } from './picture.ts';

export const elephantMode: Mode<ElephantRecording> = {
  styles: boardStyles + styles,
  fit: (_, screen) => grid.fit(screen),
  picture,
  locate: (_, at) => grid.locate(at),
  legend: ({ language }) =>
    searchLegend(language, { look: 'path', text: panelText[language].path }),
  sentence,
  inspect,
  panels,
  result: (scene) => movesTo(scene, scene.recording.king),
  answer: ({ moves, king }) => `${moves[king]}\n`,
  roundName: ({ language }) => elephantText[language].round,
  editor: (host) => new ElephantEditor(host),
};
