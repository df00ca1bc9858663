import { createEngine, formatDistance } from '../../dist/index.mjs';

export const engine = await createEngine();

/** `labels: edges`, with `-` for an undirected edge; or the error as `line code`. */
export async function read(text, options) {
  try {
    const { labels, from, to, weights, scale, directed } = (
      await engine.load(text, options)
    ).shape();
    const edges = Array.from(
      weights,
      (weight, at) =>
        `${labels[from[at]]}${directed ? '>' : '-'}${labels[to[at]]}=${formatDistance(weight, scale)}`,
    );
    return `${labels.join('|')}: ${edges.join(' ')}`;
  } catch (error) {
    if (!error.code) throw error;
    return `${error.line ?? 0} ${error.code}`;
  }
}
