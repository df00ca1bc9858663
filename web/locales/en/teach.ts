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
    size: 'Size',
    level: 'Difficulty',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    anyLevel: 'As the seed falls',
    asks: { predecessors: 'Predecessors', queue: 'The queue', brief: 'Only “what comes next?”' },
    name: 'Name',
    seed: (seed: number): string => `No. ${seed}`,
    edges: 'Edges, in the order in which they are tried',
    start: 'start',
    taken: 'taken out',
    pass: 'pass',
    pivot: (name: string): string => `After pivot ${name}`,
    direct: 'Direct edges',
    distance: 'distance',
    predecessor: 'predecessor',
    waiting: 'waiting',
    time: 'time',
    found: 'found',
    finished: 'finished',
    potentials: 'Potentials',
    weights: 'New weights',
    distances: 'Distances, from row to column',
    tasks: {
      from: (source: string): string => `Start at ${source}.`,
      rows: 'In each row, write the vertex that is taken out, and every distance after its edges have been tried.',
      brief: 'Which vertex is taken out next, and at what distance? Answer for each step.',
      predecessors:
        'Write the predecessor after each distance, as in 5/A. An equal offer changes nothing.',
      waiting: 'List those that then wait, the next one first, without stale entries or any at ∞.',
      passes: (source: string): string =>
        `Start at ${source}. In each row, write every distance after one more pass over the edges, in their order. A new distance counts at once, and an equal one changes nothing.`,
      matrix:
        'Start with the matrix of direct edges, from row to column, and fill in the matrix after each pivot. An equal offer changes nothing.',
      lastButOne:
        'After each distance, write the vertex just before the column’s on that way, as in 5/A.',
      johnson:
        'A potential h is the distance from an added vertex that has an edge of 0 to every other. Write each, then each new weight w′ = w + h(from) − h(to), and then the true distances. Ties make no difference to them.',
      dfs: (source: string): string =>
        `Start at ${source}. The clock ticks whenever a vertex is found or finished. For each time, write that vertex in one of the two columns. Follow edges in their order, and when the stack is empty, start again at the first vertex not yet found.`,
      board: (rows: number): string =>
        `Write the first ${rows} cells that are taken out, as (row, column), each with its distance.`,
    },
    order: {
      queue: (): string =>
        'Take from the front. Those reached in one step join the back in the order in which they are tried.',
      deque: (): string =>
        'Take from the front. In the order in which they are tried, a cost of 0 puts one at the front, and 1 at the back. Leave out stale entries.',
      heap: (): string =>
        'Take the least distance; on a tie, the vertex that comes first. Leave out stale entries.',
      spfa: (): string =>
        'Take from the front. Improved vertices join the back in the order of the edges, unless they wait already.',
      dag: (): string =>
        'Take a vertex once all that lead to it have been taken; of several, the one that became free first, by the order of the edges.',
      'a-star': (target: string): string =>
        `Take the least distance + h, with h as in the picture; on a tie, the vertex that comes first. Write distances without h, and leave out stale entries. Stop on taking ${target}, without trying its edges.`,
      bidirectional: (target: string): string =>
        `A second search starts at ${target}′ and goes against the arrows; its vertices have a ′. Take the least distance of both; on a tie, the vertex that comes first, and those with a ′ last. Leave out stale entries. Stop when the least keys of the two heaps add up to no less than the best way found, and leave any further rows empty.`,
    },
    grid: {
      moves: {
        four: 'Neighbours are tried up, left, right, down.',
        eight:
          'Neighbours are tried up, left, right, down, and then the diagonals in reading order. A diagonal is √2 long, and cuts no corner of a wall.',
        king: 'Neighbours are tried up, left, right, down, and then the diagonals in reading order.',
        knight: 'A knight’s jumps are tried in the reading order of where they land.',
      },
      costs: 'Entering a cell costs the number in its corner, or else 1.',
      estimate: (rate: number): string =>
        `The estimate h is ${rate === 1 ? '' : `${rate} times `}the length of the way to G on an empty board.`,
      heap: (steers: boolean): string =>
        `Take the least distance${steers ? ' + h' : ''}; on a tie, the topmost cell, then the leftmost.`,
    },
    righted:
      'The run on show makes a mistake on purpose. This sheet and its key are of the right run.',
    tooLarge:
      'This run does not fit a sheet. A worksheet takes up to 14 vertices and 60 edges, or a board of up to 400 cells. Floyd-Warshall takes 7 vertices, and Johnson 7 vertices, 24 edges and no negative cycle.',
  },
};
