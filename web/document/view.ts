export const PANEL_NAMES = ['queue', 'distances', 'code'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export const CODE_LANGUAGES = ['python', 'cpp', 'java', 'pseudocode'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** What an author chooses about a figure, beyond the run itself. */
export interface View {
  panels: string[];
  /** The first and the last step that readers can reach; null for all. */
  steps: [first: number, last: number] | null;
  theme: (typeof THEMES)[number];
  code: CodeLanguage;
  autoplay: boolean;
  editable: boolean;
  /** Readers are asked for each next step. A link to the playground keeps this too. */
  predict: boolean;
  /** No legend, sentence or transport. */
  bare?: boolean;
}

export const DEFAULT_VIEW: View = {
  panels: [...PANEL_NAMES],
  steps: null,
  theme: 'auto',
  code: 'python',
  autoplay: false,
  editable: false,
  predict: false,
};

/** The element's attributes for a view. Those at their defaults are left out. */
export function viewAttributes({
  panels,
  steps,
  theme,
  code,
  autoplay,
  editable,
  predict,
  bare = false,
}: View): [string, string][] {
  const all: [name: string, value: string, wanted: boolean][] = [
    ['panels', panels.join(' '), PANEL_NAMES.some((name) => !panels.includes(name))],
    ['steps', steps?.join('-') ?? '', steps !== null],
    ['theme', theme, theme !== 'auto'],
    ['code', code, code !== 'python'],
    ['autoplay', '', autoplay],
    ['editable', '', editable],
    ['predict', '', predict],
    ['bare', '', bare],
  ];
  return all.filter(([, , wanted]) => wanted).map(([name, value]) => [name, value]);
}
