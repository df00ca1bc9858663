// Runs in the page: holds what an image paints against what its key paints. It goes by colours and
// dashes alone, as a reader does, and knows nothing of how a key is chosen.

/** What needs no explaining: the paper, a board's ground, a plain graph, and words. */
const SELF_EVIDENT = [
  '.figure-paper, .figure-rule, .figure-line, .figure-ink, .figure-quiet, .figure-title',
  '.figure-warning, .figure-queue *, .figure-matrix .unseen *',
  '.board-axes *, .grid-floor, .grid-rules, .tale-title, .tale-note, .tale-line',
  '.elephant-wood, .elephant-palaces, .elephant-lines, .shark-water, .shark-lines',
  '.flood-axis, .flood-word, .edge.plain *, .edge .reach, .weight *, .tag, .on-shape',
  // These are labelled where they stand.
  '.note-leader, .author-note *, .shark-reason g *, .shark-key text, .shark-sizes, .shark-sizes *, .shark-shark text',
].join();

/** The shark's picture has a key to its fish of its own. */
const KEY = '.figure-key, .shark-key';

function inkOf(element) {
  const { fill, stroke, strokeDasharray, fontStyle } = getComputedStyle(element);
  if (element.localName === 'text') return `${fontStyle} letters in ${fill}`;
  const dashes = strokeDasharray === 'none' ? 'solid' : 'broken';
  return `${fill} inside ${stroke === 'none' ? 'no line' : `a ${dashes} line of ${stroke}`}`;
}

const isSeen = (element) =>
  element.localName === 'text'
    ? element.textContent.trim() !== ''
    : element.localName !== 'path' || Boolean(element.getAttribute('d'));

const nameOf = (element) =>
  [element.parentElement, element].map((one) => one.getAttribute('class')?.trim()).join(' > ');

/** The colours of a map that each have a share of its solid pixels. Thin streets blur theirs. */
function coloursOf(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4 * 7) {
    if (data[at + 3] < 24) continue;
    const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count > 200)
    .map(([colour]) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
}

/** Whether `colour` is `from`, `to` or a blend of them, as where a map's front fades. */
function isBetween(colour, from, to) {
  const shares = Array.from({ length: 21 }, (_, at) => at / 20);
  return shares.some((share) =>
    colour.every((part, at) => Math.abs(from[at] + (to[at] - from[at]) * share - part) < 8),
  );
}

/** What `svg`, with its classes and in the document, paints and its key does not. */
export function unexplained(svg, maps) {
  const all = [...svg.querySelectorAll('rect, circle, path, text')].filter(isSeen);
  const swatches = all.filter((one) => one.closest(KEY) && !one.matches('.figure-quiet'));
  const known = new Set(swatches.map(inkOf));
  const marks = all.filter((one) => !one.matches(SELF_EVIDENT) && !known.has(inkOf(one)));
  const fills = swatches.flatMap((one) => {
    const parts = /^rgb\((.*)\)/.exec(getComputedStyle(one).fill)?.[1];
    return parts && one.localName === 'rect' ? [parts.split(',').map(Number)] : [];
  });
  const isKnown = (colour) => fills.some((from) => fills.some((to) => isBetween(colour, from, to)));
  const colours = maps.flatMap(coloursOf).filter((colour) => !isKnown(colour));
  return [...new Set([...marks.map(nameOf), ...colours.map((colour) => `map ${colour}`)])].map(
    (name) => `not in the key: ${name}`,
  );
}
