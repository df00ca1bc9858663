export const en = {
  transport: 'Playback',
  play: 'Play',
  pause: 'Pause',
  first: 'First step',
  back: 'Step back',
  forward: 'Step forward',
  last: 'Last step',
  step: 'Step',
  stepOf: (step: number, last: number): string => `step ${step} of ${last}`,
  stride: 'Step size',
  byEdge: 'by edge',
  byRound: (round: string): string => `by ${round}`,
  speed: 'Speed',
  undo: 'Undo',
  redo: 'Redo',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit to view',
  picture: 'Picture of the run',
  run: 'Run',
  playground: 'Open in the playground',
  loading: 'Starting the engine…',
  working: 'Working…',
  cancel: 'Cancel',
  retry: 'Run again',
  old: 'Old result, from before your change',
  dismiss: 'Put away',
  coarse: (step: number): string =>
    `This run is long: from step ${step} on, only whole rounds are shown.`,
  cut: 'This run is too long to show to its end. The answer comes from the full run.',
  /** What the page itself has to say; the engine's messages are in wasm/src/messages. */
  messages: {
    'worker-blocked': (): string =>
      "This page's security policy blocks the engine. Use the iframe embed, or allow worker-src blob: and script-src 'wasm-unsafe-eval'.",
    'engine-crashed': (): string =>
      'The engine stopped, most likely for lack of memory. Your input is unchanged.',
    'part-missing': (): string =>
      'A part of Pathlight could not be loaded. Check the connection, or reload the page.',
    'two-readings': (): string =>
      'This text can be read in two ways, with different distances. Choose one in the Text tab.',
    unexpected: (): string => 'Something went wrong in Pathlight itself. Your input is unchanged.',
    cancelled: (): string => 'The run was cancelled. Your input is unchanged.',
    'document-damaged': (): string =>
      'This link or file is damaged or cut short, so it was not opened.',
    'document-too-large': (): string =>
      'This link holds more than 5 MB, so it was not opened. Ask for it as a file.',
    'document-newer': (): string =>
      'This link or file comes from a newer Pathlight. Reload the page and try again.',
    'bad-notes': (): string =>
      'The notes could not be read. Write them as JSON, such as [{"at": "B", "text": "…", "steps": "4-6"}].',
    'needs-fewer-vertices': (vertices: string, limit: string): string =>
      `Floyd-Warshall is played on up to ${limit} vertices, and this graph has ${vertices}. The pathlight command solves larger ones.`,
    'source-missing': (label: string): string =>
      `There is no vertex “${label}”, so the run starts from the first one.`,
    'target-missing': (label: string): string =>
      `There is no vertex “${label}”, so the run has no target.`,
  },
  insteadOf: (algorithm: string): string => `Showing ${algorithm} instead.`,
};
