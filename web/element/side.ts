import { html, nothing, type TemplateResult } from 'lit';
import type { Panel } from '../modes/mode.ts';

/** A further tab beside the run's own panels, filled through the slot of the same name. */
export interface Tab {
  name: string;
  title: string;
}

function panelView({ name, title, aside, body }: Panel): TemplateResult {
  return html`<div class="panel ${name}" role="group" aria-label=${title}>
    <div class="panel-title"><b>${title}</b><span>${aside}</span></div>${body}
  </div>`;
}

/** The column beside the picture. `tabs[0]` stands for the panels. */
export function sideView(
  panels: Panel[],
  tabs: Tab[],
  open: string,
  choose: (name: string) => void,
): TemplateResult | typeof nothing {
  if (panels.length === 0 && tabs.length === 1) return nothing;
  const buttons = tabs.map(
    ({ name, title }) =>
      html`<button aria-pressed=${name === open} data-tab=${name} @click=${(): void => choose(name)}>${title}</button>`,
  );
  return html`<div class="side" part="side">
    ${tabs.length > 1 ? html`<div class="tabs">${buttons}</div>` : nothing}
    ${open === tabs[0].name ? html`<div class="panels" tabindex="0" role="group" aria-label=${tabs[0].title}>${panels.map(panelView)}</div>` : html`<slot name=${open}></slot>`}
  </div>`;
}
