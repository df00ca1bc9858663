// A problem as its own solution tells it: on a board with layers, a graph, a number line or a tree.

import type { TaleRecording } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import { Part } from '../../player/part.ts';
import { printed } from '../../views/picture/scene.ts';
import { inspection } from '../../views/sentences/inspection.ts';
import boardStyles from '../board/board.css';
import cellStyles from '../board/cells.css';
import graphStyles from '../graph/graph.css';
import { withMistakes } from '../mistaken.ts';
import type { LegendItem, Mode } from '../mode.ts';
import { styleOf, type TaleScene } from './facts.ts';
import { panels } from './panels.ts';
import { nextVertexQuiz } from './quiz.ts';
import styles from './tale.css';
import { viewIn } from './views.ts';
import { labelIn, labelOn, result, sentence, taleText } from './words.ts';

/** Such a search keeps no distances to ask for. */
const onlyMarks = ({ trace }: TaleRecording): boolean =>
  trace.lines.some(({ name }) => name === 'descend' || name === 'join');

function legend(scene: TaleScene): LegendItem[] {
  const [text, own, style] = [panelText[scene.language], taleText[scene.language], styleOf(scene)];
  const looks =
    scene.recording.algorithm === 'bellman-ford'
      ? { queued: text.reached, current: text.current, refused: text.cycle }
      : {
          queued: style === 'stack' ? own.onStack : text.queued,
          current: text.current,
          settled: style === 'distances' ? text.settled : own.marked,
          ...(style === 'distances' && { path: text.path }),
        };
  return Object.entries(looks).map(([look, name]) => ({ look, text: name }));
}

export const taleMode: Mode<TaleRecording> = withMistakes({
  styles: [boardStyles, cellStyles, graphStyles, styles],
  fit: (scene) => viewIn(scene).camera(),
  picture: (scene) => viewIn(scene).draw(),
  locate: (scene, at) => viewIn(scene).locate(at),
  spots: (scene) => viewIn(scene).spots(),
  legend,
  panels,
  label: ({ grounds }, state, scene) =>
    scene ? labelIn(scene, state) : labelOn(grounds[0], state),
  number: (_, value) => printed(value),
  sentence,
  isSlip: ({ replay }) => replay.step.line === 'slip',
  inspect: (scene) =>
    inspection(
      scene,
      (state) => labelIn(scene, state),
      (value) => printed(value),
    ),
  result,
  answer: ({ output }) => output,
  roundName({ replay, language }) {
    const { rounds } = taleText[language];
    return (
      rounds[replay.rounds.length > 0 ? replay.reader.line(replay.rounds[0]) : 'pop'] ?? rounds.pass
    );
  },
  quiz: (recording) => (onlyMarks(recording) ? nextVertexQuiz : undefined),
  editsProblems: true,
  editor: new Part(async () => {
    const { TaleEditor } = await import('./editor.ts');
    return (host) => new TaleEditor(host);
  }),
});
