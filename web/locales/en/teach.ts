export const en = {
  lessons: 'Lessons',
  teach: 'Teach',
  predict: 'Predict the next step',
  present: 'Present',
  worksheet: 'Print a worksheet',
  slides: 'Slides…',
  endPresentation: 'End presentation',
  update: 'A new version of Pathlight is ready. Your work is kept.',
  reload: 'Update',
  otherTabs: 'Close the other Pathlight tabs, and press Update again.',
  deck: {
    title: 'Slides',
    each: 'A slide for each',
    step: 'step',
    round: 'round',
    place: (slide: number, all: number): string => `Slide ${slide} of ${all}`,
    thinned: (most: number, kept: number, all: number): string =>
      `That would be ${all} slides, and the limit is ${most}, so ${kept} are taken from across the range. Narrow it to get them all.`,
    formats: {
      pptx: ['Save PPTX', 'Shapes and text to edit, with speaker’s notes'],
      pdf: ['Print or save PDF', 'Choose “Save as PDF” as the printer'],
      tikz: ['Save TikZ', 'A Beamer file for LaTeX'],
    },
    tooDetailed:
      'This picture is a map or has too many shapes for TikZ. Save it as PPTX or PDF instead.',
  },
  sheet: {
    title: 'Worksheet',
    key: 'Answer key',
    print: 'Print',
    same: 'This input for everyone',
    different: 'A different one for each student',
    students: 'Students',
    firstSeed: 'First seed',
    name: 'Name',
    seed: (seed: number): string => `No. ${seed}`,
    edges: 'Edges, in the order in which they are tried',
    start: 'start',
    taken: 'taken out',
    pass: 'pass',
    pivot: (name: string): string => `After pivot ${name}`,
    direct: 'Direct edges',
    distance: 'distance',
    tasks: {
      queue: (source: string): string =>
        `Start at ${source}. In each row, write the vertex that is taken out, and every distance after its edges have been tried.`,
      heap: 'Where distances tie, take the vertex whose column comes first. Leave out stale entries.',
      passes: (source: string): string =>
        `Start at ${source}. In each row, write every distance after one more pass over the edges.`,
      matrix: 'Fill in the matrix of direct edges, and then the matrix after each pivot.',
      board: (rows: number): string =>
        `Write the first ${rows} cells that are taken out, as (row, column), each with its distance.`,
    },
    righted:
      'The run on show makes a mistake on purpose. This sheet and its key are of the right run.',
    tooLarge:
      'This run does not fit a sheet. A worksheet takes up to 14 vertices (7 for Floyd-Warshall), a board of up to 400 cells, and any algorithm on a graph but A*.',
  },
};
