import { html, nothing, type TemplateResult } from 'lit';
import { describe } from '../../wasm/src/messages/index.ts';
import { guessesIn } from '../../wasm/src/reading.ts';
import type { FloodRecording, GraphRecording, GridRecording } from '../../wasm/src/recording.ts';
import { ALGORITHMS, newDoc } from '../document/doc.ts';
import { type ExampleName, examples } from '../document/examples.ts';
import { pageText } from '../i18n/page.ts';
import { chartOf } from '../modes/flood/chart.ts';
import { MATRIX_VERTICES, PICTURE_VERTICES } from '../modes/graph/limits.ts';
import { modes } from '../modes/index.ts';
import { type Session, UNTOUCHED } from '../player/session.ts';
import { type MenuItem, menu } from '../views/menu.ts';
import { stillScene } from '../views/scene.ts';
import { oldMark } from '../views/task.ts';
import {
  algorithmChoices,
  type Choice,
  choiceField,
  GRID_ALGORITHMS,
  textField,
} from './fields.ts';
import { problemOptions } from './problems.ts';
import { randomItems, randomRow } from './random.ts';
import { guessField } from './reading.ts';
import { compareButton } from './rival.ts';
import type { Workspace } from './workspace.ts';

/**
 * While an example is untouched, choosing an algorithm brings the example made for it, unless two
 * are being compared on it.
 */
function chooseAlgorithm({ session, rival }: Workspace, algorithm: string): void {
  const isExample = examples[session.doc.algorithm as ExampleName]?.input === session.doc.input;
  const example = examples[algorithm as ExampleName];
  if (isExample && session.work === UNTOUCHED && example && !rival)
    void session.open(example, { work: UNTOUCHED });
  else void session.restart({ algorithm, mistake: '' });
}

/** The end that the run used, unless another has been chosen since. */
function endOf({ doc, shown }: Session, end: 'source' | 'target', used: string): string {
  return doc[end] === shown?.doc[end] ? used : doc[end];
}

function graphOptions(
  workspace: Workspace,
  { shape, source, target }: GraphRecording,
): TemplateResult {
  const { session, language } = workspace;
  const { doc } = session;
  const text = pageText[language];
  const algorithms = algorithmChoices(language);
  const vertices = shape.labels.slice(0, PICTURE_VERTICES).map((label): Choice => [label, label]);
  return html`
    ${choiceField('algorithm', text.algorithm, [['auto', text.auto], ...algorithms], doc.algorithm, (name) => chooseAlgorithm(workspace, name))}
    ${choiceField('source', text.source, vertices, endOf(session, 'source', shape.labels[source]), (label) => session.change({ source: label }))}
    ${choiceField('target', text.target, [['', text.none], ...vertices], endOf(session, 'target', shape.labels[target] ?? ''), (label) => session.change({ target: label }))}`;
}

function gridOptions(
  { session, language }: Workspace,
  { notes }: GridRecording | FloodRecording,
): TemplateResult {
  const text = pageText[language];
  const algorithms: Choice[] = [
    ['auto', text.auto],
    ...algorithmChoices(language, GRID_ALGORITHMS),
  ];
  const moves = guessesIn(notes).filter(({ option }) => option === 'moves');
  return html`
    ${choiceField('algorithm', text.algorithm, algorithms, session.doc.algorithm, (algorithm) => session.change({ algorithm }))}
    ${moves.map((guess) => guessField(session, language, guess, 'moves'))}`;
}

/** There are too many vertices for a list, so the ends are typed. */
function floodOptions(workspace: Workspace, recording: FloodRecording): TemplateResult {
  const { session, language } = workspace;
  const { ground, starts, target } = recording;
  const [text, chart] = [pageText[language], chartOf({ recording })];
  const names = ALGORITHMS.filter(
    (name) => name !== 'floyd-warshall' || chart.count <= MATRIX_VERTICES,
  );
  const algorithms: Choice[] = [['auto', text.auto], ...algorithmChoices(language, names)];
  const noTarget = ground.kind === 'cells' ? 'none' : '';
  return html`
    ${ground.kind === 'cells' ? gridOptions(workspace, recording) : choiceField('algorithm', text.algorithm, algorithms, session.doc.algorithm, (algorithm) => session.change({ algorithm }))}
    ${textField('source', text.source, endOf(session, 'source', chart.label(starts[0])), (source) => session.change({ source }))}
    ${textField('target', text.target, endOf(session, 'target', target < 0 ? '' : chart.label(target)), (label) => session.change({ target: label || noTarget }))}`;
}

function runOptions(workspace: Workspace): TemplateResult {
  if (workspace.mode === 'problem') return problemOptions(workspace);
  const { shown } = workspace.session;
  const graph = shown?.recording.kind === 'graph' ? shown.recording : null;
  const grid = shown?.recording.kind === 'grid' ? shown.recording : null;
  const flood = shown?.recording.kind === 'flood' ? shown.recording : null;
  const compared = graph ?? grid ?? (flood && chartOf({ recording: flood }).isMap ? flood : null);
  return html`${graph ? graphOptions(workspace, graph) : nothing}
    ${grid ? gridOptions(workspace, grid) : nothing}
    ${flood ? floodOptions(workspace, flood) : nothing}
    ${startMenu(workspace)}
    ${compared && !compared.mistake ? compareButton(workspace, compared) : nothing}
    ${randomRow(workspace)}`;
}

function startMenu(workspace: Workspace): TemplateResult {
  const { mode, language } = workspace;
  const text = pageText[language];
  const names = (Object.keys(examples) as ExampleName[]).filter(
    (name) => examples[name].mode === mode,
  );
  const items: MenuItem[] = names.map((name) => [
    name,
    text.examples[name],
    (): unknown => workspace.choose(examples[name], { work: UNTOUCHED }),
  ]);
  items.unshift(...randomItems(workspace));
  const startEmpty = (): void => {
    // A comparison cannot be drawn on.
    workspace.set({ rival: null });
    workspace.choose(newDoc(), { work: UNTOUCHED });
  };
  if (mode === 'graph') items.unshift(['empty', text.emptyGraph, startEmpty]);
  return menu('new', text.new, items);
}

/** What to run, and what came of it. */
export function optionsBar(workspace: Workspace): TemplateResult {
  const { language } = workspace;
  const { shown, isOld } = workspace.session;
  const scene = shown && stillScene(shown, language);
  const why = shown && 'reason' in shown.recording ? shown.recording.reason : null;
  const reason = why && shown?.doc.algorithm === 'auto' ? describe(why, language) : '';
  const printed = shown?.output?.slice(0, 100).trim().replaceAll('\n', ' / ');
  const result =
    printed === undefined
      ? scene && modes[scene.recording.kind].result(scene)
      : `${pageText[language].output}: ${printed.length > 60 ? `${printed.slice(0, 60)}…` : printed}`;
  return html`<div class="options">${runOptions(workspace)}</div>
  <p class="result">${oldMark(isOld, language)}<span class="quiet">${isOld ? '' : reason}</span>
    <output class=${isOld ? 'old' : ''}>${workspace.predicting ? '' : result}</output></p>`;
}
