import type { SharkRecording } from '../../../wasm/src/recording.ts';
import { sharkText } from '../../i18n/shark.ts';
import { inspection } from '../../views/inspection.ts';
import { printed } from '../../views/scene.ts';
import boardStyles from '../board/board.css';
import { searchLegend } from '../board/search.ts';
import type { Mode } from '../mode.ts';
import { SharkEditor } from './editor.ts';
import { sentence, totalSeconds } from './narration.ts';
import { panels } from './panels.ts';
import { captionHeight, picture } from './picture.ts';
import { gridOf } from './sea.ts';
import styles from './shark.css';

export const sharkMode: Mode<SharkRecording> = {
  styles: boardStyles + styles,
  fit: (scene, screen) => gridOf(scene).fit(screen, captionHeight(gridOf(scene))),
  picture,
  locate: (scene, at) => gridOf(scene).locate(at),
  legend: ({ language }) =>
    searchLegend(language, { look: 'candidate', text: sharkText[language].candidateKey }),
  sentence,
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
  editor: (host) => new SharkEditor(host),
};
