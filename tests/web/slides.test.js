// Which steps become slides, and the files that are written from shapes and texts.
import { parseXml } from '@rgrove/parse-xml';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { examples } from '../../web/modes/graph/examples.ts';
import { Story } from '../../web/modes/story.ts';
import { beamerText, suitsTikz } from '../../web/share/slides/beamer.ts';
import { segmentsOf } from '../../web/share/slides/marks.ts';
import { pptxFile } from '../../web/share/slides/pptx.ts';
import { SlowWorker } from './tabs.js';

const ink = { colour: '28599C', opacity: 1 };
const SAME = [1, 0, 0, 1, 0, 0];

function slideOf(text) {
  const label = {
    kind: 'words',
    text,
    x: 90,
    y: 162,
    size: 15,
    anchor: 'middle',
    isBold: true,
    ink,
  };
  const stroke = { ...ink, width: 2, dashes: [5, 3], isRound: false };
  const marks = [
    { kind: 'path', segments: segmentsOf('M108 162h200', SAME), stroke },
    { kind: 'ellipse', x: 72, y: 144, width: 36, height: 36, radius: 18, fill: ink, label },
  ];
  return {
    title: `On ${text}`,
    titleSize: 26,
    sentence: `Take ${text}.\0`,
    sentenceSize: 20,
    marks,
  };
}

test('by round, slides are the ends of the range and each round’s start between them', async () => {
  const story = new Story(await new SlowWorker().run(examples.dijkstra), 'en');
  const [, second, third, fourth] = story.replay.rounds;
  expect(story.steps(second, fourth + 1, 200, true)).toEqual([second, third, fourth, fourth + 1]);
  expect(story.steps(3, 3, 200, true)).toEqual([3]);
  expect(story.steps(3, 6, 200)).toEqual([3, 4, 5, 6]);
});

test('any path becomes moves, lines and cubic curves, where the matrix puts them', () => {
  const segments = segmentsOf('m1 1h2v3q3 0 3 3z', [2, 0, 0, 1, 10, 0]);
  expect(segments.map(({ verb, points }) => `${verb} ${points.join(' ')}`)).toEqual([
    'move 12,1',
    'line 16,1',
    'line 16,4',
    'curve 20,4 22,5 22,7',
    'close ',
  ]);
  expect(segmentsOf('M0 0a5 5 0 0 1 10 0', SAME).map(({ verb }) => verb)).toEqual([
    'move',
    'curve',
    'curve',
  ]);
});

test('a PPTX has a title, a vertex that holds its label, and the sentence in its notes', async () => {
  const file = await pptxFile([slideOf('A'), slideOf('서울 <b>&')], 'ko');
  const zip = await JSZip.loadAsync(await file.arrayBuffer());
  const part = (name) => zip.file(`ppt/${name}.xml`).async('string');
  const slide = await part('slides/slide2');
  const [title, edge, vertex, sentence] = slide.match(/<p:sp>.*?<\/p:sp>/gs);
  expect(await part('presentation')).toContain('<p:sldSz cx="12192000" cy="6858000"');
  expect(title).toContain('type="title"');
  expect(edge).toMatch(/<a:custGeom>.*<a:lnTo><a:pt x="2540000" y="0".*sysDash/s);
  expect(vertex).toMatch(
    /<a:off x="914400" y="1828800".*"ellipse".*"ko-KR".*>서울 &lt;b&gt;&amp;</s,
  );
  expect(sentence).toContain('Take 서울');
  expect(parseXml(slide).root.text).toContain('On 서울 <b>&');
  expect(parseXml(await part('notesSlides/notesSlide2')).root.text).toContain('Take 서울 <b>&.');
});

test('Beamer has a frame for each slide, and no label, title or sentence runs as TeX', () => {
  const text = beamerText([slideOf('A'), slideOf('\\end{frame}%')]);
  expect(text.match(/\\end\{frame\}/g)).toHaveLength(2);
  expect(text.split('\\textbackslash{}end\\{frame\\}\\%')).toHaveLength(4);
  expect(text.split('(90,162) ellipse (18pt and 18pt)')).toHaveLength(3);
  expect(text).toMatch(/^% Compile with pdflatex/);
  expect(beamerText([slideOf('서울')])).toMatch(/^% Compile with xelatex/);
});

test('TikZ takes neither a map’s image nor a path too long for TeX', () => {
  const long = { kind: 'path', segments: segmentsOf(`M0 0${'h1'.repeat(9000)}`, SAME) };
  const slides = [slideOf('A'), { marks: [{ kind: 'picture' }] }, { marks: [long] }];
  expect(slides.map(suitsTikz)).toEqual([true, false, false]);
});

test.each([
  ['dfs', ['found 1 2', 'finished 10 7']],
  ['bidirectional', ['From the source 0 6', 'To the target ∞ 6']],
  ['johnson', ['Potentials 0 0']],
])('a slide of %s lists what that algorithm keeps', async (name, columns) => {
  const story = new Story(await new SlowWorker().run(examples[name]), 'en');
  const listed = story.mode.columns(story.at(story.lastStep));
  expect(listed.map(({ head, cell }) => `${head} ${cell(0)} ${cell(1)}`)).toEqual(columns);
});

test('what waits in a DAG is called its topological order', async () => {
  const story = new Story(await new SlowWorker().run(examples.dag), 'en');
  expect(story.queueName).toBe('Topological order');
});
