import { html, type TemplateResult } from 'lit';

/** Strokes on a grid of 20. */
const ICONS = {
  play: 'M6.5 4v12l10-6z',
  pause: 'M6 4.5h1.5v11H6zM12.5 4.5H14v11h-1.5z',
  first: 'M5 5v10M14 5l-5 5 5 5',
  back: 'M12.5 5l-5 5 5 5',
  forward: 'M7.5 5l5 5-5 5',
  last: 'M15 5v10M6 5l5 5-5 5',
  undo: 'M7 4L3.5 7.5 7 11M4 7.5h8a4 4 0 010 8H9',
  redo: 'M13 4l3.5 3.5L13 11M16 7.5H8a4 4 0 000 8h3',
  plus: 'M10 5v10M5 10h10',
  close: 'M6 6l8 8M14 6l-8 8',
  minus: 'M5 10h10',
  fit: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4',
  delete: 'M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10',
};

export function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** A button that cannot act says so but keeps the focus, which `disabled` would drop. */
export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  act: () => unknown,
  enabled = true,
): TemplateResult {
  return html`<button class="square" data-act=${name} aria-label=${label} title=${label} aria-disabled=${!enabled}
    @click=${(): unknown => enabled && act()}>${icon(name)}</button>`;
}
