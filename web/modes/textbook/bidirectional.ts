import { INFINITY, withParticle } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import { type GraphScene, printer } from '../graph/facts.ts';
import { type Manner, vertexTable } from './manner.ts';

const countOf = ({ recording }: GraphScene): number => recording.shape.labels.length;
const isFirst = ({ replay }: GraphScene): boolean => replay.step.before === INFINITY;
const isBackward = (scene: GraphScene): boolean => scene.replay.step.from >= countOf(scene);

const SIDES = { en: ['source', 'target'], ko: ['출발점', '도착점'] };

export const bidirectional: Manner = {
  like: () => 'dijkstra',
  words: {
    en: {
      legend: {
        queued: 'queued',
        current: 'current',
        settled: 'from the source',
        candidate: 'from the target (′)',
        path: 'best way',
      },
      lines: {
        start: (w) =>
          `Search from ${w.from}, and against the edges from ${w.to}. A ′ marks the search from the target.`,
        pop: (w, scene) =>
          `Take ${w.from}, the nearest on either side. Its distance ${isBackward(scene) ? 'to the target' : 'from the source'}, ${w.value}, is final.`,
        meet: (w, scene) =>
          isFirst(scene)
            ? `The searches meet at ${w.from}: a way of ${w.sum}. It need not be the shortest, so both go on.`
            : `They meet at ${w.from} too: ${w.sum} is less than ${w.before}, so the earlier meeting was not the best.`,
        stop: (w) =>
          `The least keys of the two sides add up to ${w.sum}. No way that is left can beat ${w.before}, so stop.`,
      },
    },
    ko: {
      legend: {
        queued: '대기',
        current: '현재',
        settled: '출발점 쪽',
        candidate: '도착점 쪽(′)',
        path: '가장 좋은 길',
      },
      lines: {
        start: (w) =>
          `${w.from}에서는 간선을 따라, ${w.to}에서는 간선을 거슬러 찾습니다. ′ 표시는 도착점 쪽 탐색입니다.`,
        pop: (w, scene) =>
          `양쪽을 통틀어 가장 가까운 ${withParticle(w.from, '을/를')} 꺼냅니다. ${isBackward(scene) ? '도착점까지의' : '출발점에서의'} 거리가 ${withParticle(w.value, '으로/로')} 확정됩니다.`,
        meet: (w, scene) =>
          isFirst(scene)
            ? `두 탐색이 ${w.from}에서 만나 길이가 ${w.sum}인 길을 찾았습니다. 최단이라는 보장은 없으므로 계속합니다.`
            : `${w.from}에서도 만납니다. ${withParticle(w.sum, '은/는')} ${w.before}보다 작으니, 먼저 만난 길은 최단이 아니었습니다.`,
        stop: (w) =>
          `양쪽의 가장 작은 키를 더하면 ${w.sum}입니다. 남은 어떤 길도 ${w.before}보다 짧을 수 없으므로 멈춥니다.`,
      },
    },
  },
  dress(scene) {
    const [{ replay }, count, number] = [scene, countOf(scene), printer(scene)];
    const meeting = replay.small('meeting', 0) - 1;
    const best =
      meeting < 0
        ? []
        : [meeting, count + meeting].flatMap((end) => replay.wayTo(end)?.edges ?? []);
    const side = (index: number, mark: string): string[] =>
      replay.get('distance', index) === INFINITY
        ? []
        : [number(replay.get('distance', index)) + mark];
    return {
      rows: [0, count],
      badge: (vertex) => [...side(vertex, ''), ...side(count + vertex, '′')].join(' + '),
      vertexLook(vertex) {
        const [ahead, behind] = [replay.state(vertex), replay.state(count + vertex)];
        if (vertex === replay.step.from % count && replay.index > 0) return '';
        if (replay.atEnd && scene.recording.route?.vertices.includes(vertex)) return '';
        return behind === 'settled'
          ? ' candidate'
          : behind === 'queued' && ahead === 'unseen'
            ? ' queued'
            : '';
      },
      edgeLook: (edge) =>
        best.includes(edge) && edge !== replay.step.edge && !replay.atEnd ? 'way' : undefined,
    };
  },
  table: (scene) => ({
    name: 'distances',
    title: panelText[scene.language].distances,
    body: vertexTable(
      scene,
      SIDES[scene.language].map((side, at) => [
        side,
        (vertex) => printer(scene)(scene.replay.get('distance', at * countOf(scene) + vertex)),
      ]),
    ),
  }),
};
