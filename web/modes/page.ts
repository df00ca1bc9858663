// Every mode in full, for the playground.

import type { Recording } from '../../wasm/src/web.ts';
import type { ModeName } from '../document/doc.ts';
import { elephantDesk, elephantPage } from './elephant/page.ts';
import { floodPage } from './flood/page.ts';
import { graphDesk } from './graph/desk.ts';
import { graphPage } from './graph/page.ts';
import { gridDesk } from './grid/desk.ts';
import { gridPage } from './grid/page.ts';
import { kindOf, type ModeKind } from './index.ts';
import { noteStyles } from './notes.ts';
import { ownPage } from './own/page.ts';
import type { Desk, PageMode } from './page-mode.ts';
import { problemDesk } from './problem/desk.ts';
import { sharkDesk, sharkPage } from './shark/page.ts';
import { talePage } from './tale/page.ts';
import { textbookPage } from './textbook/page.ts';

const pageModes: Record<ModeKind, PageMode> = {
  textbook: textbookPage,
  graph: graphPage,
  grid: gridPage,
  flood: floodPage,
  tale: talePage,
  elephant: elephantPage,
  shark: sharkPage,
};

export const desks: Record<ModeName, Desk> = {
  graph: graphDesk,
  grid: gridDesk,
  elephant: elephantDesk,
  shark: sharkDesk,
  problem: problemDesk,
};

export const pageModeOf = (recording: Recording): PageMode =>
  recording.own ? ownPage(pageModes[recording.kind]) : pageModes[kindOf(recording)];

export { sourceLine } from './own/index.ts';

export const allStyles: string[] = [
  ...new Set(Object.values(pageModes).flatMap(({ styles }) => styles)),
  noteStyles,
];
