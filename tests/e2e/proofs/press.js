// Runs in the page: makes images as the Share dialog does, but hundreds in a row, and reads them.
import { newDoc } from '../../../web/document/doc.ts';
import '../../../web/locales/problems.ts';
import '../../../web/locales/sentences.ts';
import { Story } from '../../../web/modes/story.ts';
import { runner } from '../../../web/page/engine/client.ts';
import { BareFigure } from '../../../web/share/bare.ts';
import { diagramDrawing } from '../../../web/share/diagram.ts';
import { Figure, strip } from '../../../web/share/figure.ts';
import { lineUp } from '../../../web/share/line-up.ts';
import { hasRoundTables, roundsDrawing } from '../../../web/share/rounds.ts';
import { SideBySide } from '../../../web/share/side-by-side.ts';
import { drawInto, pixelsOf, styledRoot, svgElement } from '../../../web/share/svg-file.ts';
import { readTexts } from './boxes.js';
import { unexplained } from './inks.js';

/** The ends, the middle, and a late step of each kind, when the picture is full. */
function tellingSteps({ replay, lastStep }) {
  const late = new Map();
  for (let step = 0; step <= lastStep; step++) late.set(replay.reader.line(step), step);
  return [...new Set([0, lastStep >> 1, ...late.values()])];
}

function* drawingsOf(story) {
  for (const [at, step] of tellingSteps(story).entries()) {
    const held = [['queue', 'distances'], [], ['queue']][at % 3];
    yield [`step ${step}`, strip(new Figure(story, [step], held), 1)];
  }
  yield ['strip', strip(new Figure(story, story.steps(0, story.lastStep, 3), ['distances']), 2)];
  const middle = [story.lastStep >> 1];
  yield ['bare', strip(new BareFigure(story, middle, true), 1)];
  if (hasRoundTables(story)) yield ['rounds', roundsDrawing(story)];
  const diagram = story.mode.diagram?.(story.at(0));
  if (diagram) yield ['diagram', diagramDrawing(diagram.draw(), story.warning)];
}

function proof(drawing, theme, hasKey) {
  const file = document.body.appendChild(svgElement(drawing, '', theme));
  const { texts, faults } = readTexts(file);
  file.remove();
  const root = styledRoot(theme);
  const svg = drawInto(root, drawing, '');
  const maps = [...svg.querySelectorAll('image')].map(pixelsOf);
  if (hasKey) faults.push(...unexplained(svg, maps));
  const key = [...svg.querySelectorAll('.figure-key .figure-quiet')].map((one) => one.textContent);
  root.host.remove();
  return { texts, key, faults };
}

async function storyOf(fields, language) {
  const outcome = await runner(newDoc({ asks: false, ...fields }));
  if (!outcome.recording || outcome.notices.length > 0)
    throw new Error(`No such run: ${JSON.stringify(outcome.notices ?? outcome)}`);
  return new Story(outcome, language);
}

/** The images of several runs: all in a line-up, and the first two side by side. */
async function comparisonsOf({ rivals, ...fields }, language) {
  const stories = [];
  for (const algorithm of rivals) stories.push(await storyOf({ ...fields, algorithm }, language));
  const figureOf = (story, steps) => new Figure(story, steps);
  const pair = new SideBySide(stories.slice(0, 2), [stories[0].lastStep >> 1], figureOf, true);
  return [
    ['line-up', lineUp(stories, stories[0])],
    ['pair', strip(pair, 1)],
  ];
}

/** Every kind of image of a document, each as `{ name, texts, key, faults }`. */
window.proofs = async (fields, language, theme) => {
  const drawings = fields.rivals
    ? await comparisonsOf(fields, language)
    : drawingsOf(await storyOf(fields, language));
  return Array.from(drawings, ([name, drawing]) => ({
    name,
    ...proof(drawing, theme, name !== 'bare'),
  }));
};

Object.assign(window, { readTexts, unexplained });
