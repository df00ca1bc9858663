// Runs in the page: the texts of an SVG, and those that cannot be read.

/** In pixels of the SVG. A PNG has twice as many. */
const LEAST_SIZE = 7;

const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A board writes a row of numbers as one text, with a place for every digit. */
function boxesOf(element) {
  const { a: scale, e: x, f: y } = element.getScreenCTM();
  const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
  const text = element.textContent;
  // A line's box is taller than its letters.
  const box = (words, { left, right, top, bottom, height }) => ({
    ...{ element, size, text: words, left, right },
    ...{ top: top + height / 5, bottom: bottom - height / 5 },
  });
  if (element.x.baseVal.length < 2) return [box(text, element.getBoundingClientRect())];
  return Array.from(text, (digit, at) => {
    const cell = element.getExtentOfChar(at);
    // A digit has a little air on either side.
    const [left, width] = [cell.x + cell.width / 10, cell.width * 0.8];
    return box(
      digit,
      new DOMRect(x + left * scale, y + cell.y * scale, width * scale, cell.height * scale),
    );
  });
}

/** Pairs that meet, by a sweep from the top, since a board has thousands of digits. */
function overprinted(boxes) {
  const sorted = boxes.toSorted((a, b) => a.top - b.top);
  return sorted.flatMap((box, at) => {
    const faults = [];
    for (let next = at + 1; sorted[next]?.top < box.bottom; next++)
      if (meet(box, sorted[next])) faults.push(`${box.text} meets ${sorted[next].text}`);
    return faults;
  });
}

/** Texts whose middle or end lies under a solid shape that is painted later. */
function hidden(svg, boxes) {
  return [...svg.querySelectorAll('rect, circle, path')].flatMap((shape) => {
    const { fill, opacity } = getComputedStyle(shape);
    if (fill === 'none' || opacity !== '1') return [];
    const [bounds, inward] = [shape.getBoundingClientRect(), shape.getScreenCTM().inverse()];
    const isUnder = ({ element, left, right, top, bottom }) =>
      element.compareDocumentPosition(shape) & Node.DOCUMENT_POSITION_FOLLOWING &&
      [0.08, 0.5, 0.92].some((share) => {
        const point = new DOMPoint(left + (right - left) * share, (top + bottom) / 2);
        return shape.isPointInFill(point.matrixTransform(inward));
      });
    return boxes
      .filter((box) => meet(box, bounds) && isUnder(box))
      .map(({ text }) => `hidden: ${text}`);
  });
}

/** `svg` must be in the document. */
export function readTexts(svg) {
  const paper = svg.getBoundingClientRect();
  const written = [...svg.querySelectorAll('text')].filter((text) => text.textContent.trim());
  const boxes = written.flatMap(boxesOf);
  const isOut = ({ left, right, top, bottom }) =>
    left < paper.left || right > paper.right || top < paper.top || bottom > paper.bottom;
  return {
    texts: written.map((text) => text.textContent),
    faults: [
      ...boxes.filter(isOut).map(({ text }) => `clipped: ${text}`),
      ...boxes.filter(({ size }) => size < LEAST_SIZE).map(({ text }) => `tiny: ${text}`),
      ...overprinted(boxes),
      ...hidden(svg, boxes),
    ],
  };
}
