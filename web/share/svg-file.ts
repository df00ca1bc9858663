// A drawing as an SVG file that needs no style sheet.

import { html, render } from 'lit';
import { allStyles } from '../modes/page.ts';
import palette from '../views/picture/palette.css';
import { xmlCharacters } from './escape.ts';
import styles from './figure.css';
import type { Drawing } from './figure.ts';
import { FONT } from './parts.ts';

const INHERITED = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'shape-rendering',
  'font-size',
  'font-weight',
  'font-style',
  'text-anchor',
  'visibility',
];
const OWN = new Map([
  ['opacity', '1'],
  ['vector-effect', 'none'],
]);

/** Parsed at the first export, to keep that out of the page's start. */
const sheet = new CSSStyleSheet();

/** Mixed colours and calculated lengths come out in forms that only browsers read. */
export function plain(value: string): string {
  const channels = /^color\(srgb (\S+) (\S+) ([\d.e-]+)\)$/.exec(value);
  if (channels)
    return `rgb(${channels
      .slice(1)
      .map((share) => Math.round(Number(share) * 255))
      .join(', ')})`;
  return value === 'rgba(0, 0, 0, 0)' ? 'none' : value.replace(/calc\(([\d.]+px)\)/, '$1');
}

/** For the image of a map: paints it in the colours of its theme. */
export function pixelsOf(element: Element): HTMLCanvasElement | undefined {
  if ('pixels' in element && element.pixels instanceof Function)
    return element.pixels(getComputedStyle(element));
}

/** Copies an element with its looks as attributes, and without what only the player needs. */
function flattened(element: Element, inherited: CSSStyleDeclaration | null): Element {
  const style = getComputedStyle(element);
  const copy = element.cloneNode() as Element;
  for (const name of copy.getAttributeNames()) {
    if (/^(class|style|data-.*)$/.test(name)) copy.removeAttribute(name);
  }
  for (const name of [...INHERITED, ...OWN.keys()]) {
    const value = style.getPropertyValue(name);
    const implied = OWN.get(name) ?? inherited?.getPropertyValue(name);
    if (value === implied) copy.removeAttribute(name);
    else copy.setAttribute(name, plain(value));
  }
  const map = pixelsOf(element);
  if (map) copy.setAttribute('href', map.toDataURL());
  for (const child of element.childNodes) {
    if (child instanceof Element) {
      if (getComputedStyle(child).display !== 'none' || child.localName === 'title')
        copy.append(flattened(child, style));
    } else if (child instanceof Text && /text|tspan|title/.test(element.localName)) {
      copy.append(xmlCharacters(child.data));
    }
  }
  return copy;
}

/**
 * Styles are computed only for what is in the document, so its host is there until removed.
 * It is unseen, unless it has to be laid out for measuring.
 */
export function styledRoot(theme: 'light' | 'dark', { isMeasured = false } = {}): ShadowRoot {
  if (sheet.cssRules.length === 0) sheet.replaceSync([palette, styles, ...allStyles].join(''));
  const host = document.createElement('div');
  host.setAttribute('theme', theme);
  if (!isMeasured) host.style.display = 'none';
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  document.documentElement.append(host);
  return root;
}

export function drawInto(root: ShadowRoot, { size, content }: Drawing, title: string): Element {
  render(
    html`<svg width=${size.width} height=${size.height} viewBox="0 0 ${size.width} ${size.height}" role="img"
      font-family=${FONT}><title>${title}</title>${content}</svg>`,
    root,
  );
  return root.querySelector('svg') as Element;
}

/** A drawing as an element outside the document, with its looks in attributes. */
export function svgElement(
  drawing: Drawing,
  title: string,
  theme: 'light' | 'dark',
): SVGSVGElement {
  const root = styledRoot(theme);
  const flat = flattened(drawInto(root, drawing, title), null);
  root.host.remove();
  return flat as SVGSVGElement;
}

export function svgText(...values: Parameters<typeof svgElement>): string {
  return new XMLSerializer().serializeToString(svgElement(...values));
}

export const svgFile = (...values: Parameters<typeof svgText>): Blob =>
  new Blob([svgText(...values)], { type: 'image/svg+xml' });
