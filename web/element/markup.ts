import { type Doc, LAYOUT_NAMES, type ModeName, newDoc } from '../document/doc.ts';

/** The attributes that say what to run. */
export const INPUT_ATTRIBUTES: string[] = [
  'problem',
  'algorithm',
  'source',
  'target',
  'format',
  'undirected',
  'layout',
];

/** The document that an element's own text and attributes describe. */
export function docFromMarkup(element: Element): Doc {
  const attribute = (name: string): string | undefined =>
    element.getAttribute(name)?.trim() || undefined;
  const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  return newDoc({
    mode: (attribute('problem')?.toLowerCase() ?? 'graph') as ModeName,
    input: texts
      .map((node) => node.textContent)
      .join('')
      .trim(),
    format: attribute('format') ?? 'auto',
    directed: !element.hasAttribute('undirected'),
    algorithm: attribute('algorithm') ?? 'auto',
    source: attribute('source') ?? '',
    target: attribute('target') ?? '',
    layout: LAYOUT_NAMES.find((name) => name === attribute('layout')?.toLowerCase()) ?? 'force',
  });
}
