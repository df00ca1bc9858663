import { printed } from '../../views/picture/scene.ts';
import { chain, inspection } from '../../views/sentences/inspection.ts';
import { type ElephantScene, grid, label, moveOf, showsAllCounts } from './board.ts';
import { elephantText } from './words.ts';

export function sentence({ recording, replay, language }: ElephantScene): string {
  const text = elephantText[language];
  const { step } = replay;
  const { king, route } = recording;
  const [from, to, count] = [label(step.from), label(step.to), Number(step.value)];
  switch (step.line) {
    case 'start':
      return text.start(from, label(king));
    case 'pop':
      return (step.from === king ? text.popKing : text.pop)(from, count);
    case 'discover':
      return (step.to === king ? text.discoverKing : text.discover)(from, to, count);
    case 'seen':
      return text.seen(from, to, count, Number(step.before));
    case 'off-board': {
      const [down, right] = moveOf(recording, step.edge).offsets[2];
      const landing = `(${grid.row(step.from) + down}, ${grid.column(step.from) + right})`;
      return text.offBoard(from, landing.replaceAll('-', '−'));
    }
    case 'blocked':
      return step.via === step.to
        ? text.occupied(from, to)
        : text.blocked(from, to, label(step.via), step.via === king);
    default:
      return route
        ? text.taken(route.edges.length, chain(route.vertices.map(label)))
        : text.safe(label(king), step.pops);
  }
}

/** The fewest moves to a point, whatever the step. */
export function movesTo({ recording, language }: ElephantScene, cell: number): string {
  const text = elephantText[language];
  return recording.moves[cell] < 0 ? text.unreachable : text.moves(recording.moves[cell]);
}

export function inspect(scene: ElephantScene): string {
  const { pointed, replay } = scene;
  // The search stops at the king, so it has no way to some points whose counts are on show.
  if (showsAllCounts(scene) && replay.state(pointed) === 'unseen') {
    return `${label(pointed)}: ${movesTo(scene, pointed)}`;
  }
  return inspection(scene, label, (value) => printed(value));
}
