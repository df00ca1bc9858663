import { kebab } from '../../wasm/src/web.ts';
import { elementInput, endsAlike } from '../document/element-text.ts';
import { type Stored, writeStored } from '../document/link.ts';
import { DEFAULT_VIEW, viewAttributes } from '../document/view.ts';
import { modeAttributes } from '../modes/documents.ts';
import { htmlText } from './escape.ts';

export const EMBED_HEIGHT = 540;

function tag(name: string, attributes: [string, string][]): string {
  const written = attributes.map(([key, value]) => {
    if (value === '' && key !== 'panels') return ` ${key}`;
    // JSON stays readable between single quotes.
    return ['positions', 'estimates', 'run', 'notes'].includes(key)
      ? ` ${key}='${htmlText(value).replaceAll('&#34;', '"').replaceAll("'", '&#39;')}'`
      : ` ${key}="${htmlText(value).replaceAll('\n', '&#10;')}"`;
  });
  return `<${name}${written.join('')}>`;
}

export function iframeSnippet(address: string, title: string): string {
  return `${tag('iframe', [
    ['src', address],
    ['title', title],
    ['width', '100%'],
    ['height', String(EMBED_HEIGHT)],
    ['loading', 'lazy'],
    ['allow', 'clipboard-write; fullscreen'],
    ['style', 'border:0;border-radius:12px'],
  ])}</iframe>`;
}

export function elementSnippet(
  site: string,
  { doc, step, language, view = DEFAULT_VIEW }: Stored,
): string {
  const given = (name: string, value: string, usual = ''): [string, string][] =>
    value === usual ? [] : [[name, value]];
  const attributes: [string, string][] = [
    ...Object.entries(modeAttributes(doc)).flatMap(([name, value]) => given(name, value)),
    ...Object.entries(doc.reading).flatMap(([option, value]) => given(kebab(option), value)),
    ...(doc.directed ? [] : [['undirected', ''] as [string, string]]),
    ...given('algorithm', doc.algorithm, 'auto'),
    ...given('source', doc.source),
    ...given('target', doc.target),
    ...given('mistake', doc.mistake),
    ...given('step', String(step), '0'),
    ['lang', language],
    ...viewAttributes(view),
    ...given('positions', JSON.stringify(doc.positions), '[]'),
    ...given('estimates', JSON.stringify(Object.fromEntries(doc.estimates ?? [])), '{}'),
    ...given('shows', doc.shows ?? ''),
    ...given('run', doc.run ?? ''),
    ...given('program', doc.program ?? ''),
    ...given('caption', doc.caption ?? ''),
    ...given('notes', JSON.stringify(doc.notes ?? []), '[]'),
    // The same size before the script has run, so that the post does not jump.
    ['style', `display:block;height:${EMBED_HEIGHT}px;overflow:hidden`],
  ];
  // In Markdown, an empty line would end the HTML block.
  const text = htmlText(elementInput(endsAlike(doc.input))).replace(/\n(?=[^\S\n]*\n)/g, '&#10;');
  const script = tag('script', [
    ['src', `${site}figure.js`],
    ['defer', ''],
  ]);
  return `${script}</script>\n<div>${tag('pathlight-player', attributes)}\n${text}\n</pathlight-player></div>`;
}

/** `script` is embed.js in base64. Nothing in the file asks for the network. */
export function standalonePage(
  script: string,
  stored: Stored,
  title: string,
  playground: string,
): string {
  return `<!doctype html>
<html lang="${stored.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(title)}</title>
<link rel="icon" href="data:,">
<body>
<script id="pathlight-document" type="application/json" data-playground="${htmlText(playground)}">${writeStored(stored).replaceAll('<', '\\u003c')}</script>
<script src="data:text/javascript;charset=utf-8;base64,${script}" data-fill-page></script>
</body>
</html>
`;
}
