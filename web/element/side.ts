import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../views/controls/icons.ts';
import type { Panel } from '../views/panels/panel.ts';

/** A further tab beside the run's own panels, filled through the slot of the same name. */
export interface Tab {
  name: string;
  title: string;
}

/** The one panel that is open where they fold away: its name, or '' for none. */
export interface Drawer {
  name: string;
  open(name: string): void;
}

function panelView({ name, title, aside, body }: Panel, drawer: Drawer): TemplateResult {
  return html`<div class="panel ${name} ${name === drawer.name ? 'unfolded' : ''}" role="group" aria-label=${title}>
    <div class="panel-title"><b>${title}</b><span>${aside}</span></div>${body}
  </div>`;
}

function drawerButton({ name, title }: Panel, drawer: Drawer): TemplateResult {
  const open = name === drawer.name;
  return html`<button aria-expanded=${open} data-drawer=${name}
    @click=${(): void => drawer.open(open ? '' : name)}>${title}${icon('forward')}</button>`;
}

/** The column beside the picture. `tabs[0]` stands for the panels, which fold if it is alone. */
export function sideView(
  panels: Panel[],
  tabs: Tab[],
  open: string,
  choose: (name: string) => void,
  drawer: Drawer,
): TemplateResult | typeof nothing {
  const folding = tabs.length === 1;
  if (panels.length === 0 && folding) return nothing;
  const unfolded = panels.find(({ name }) => name === drawer.name);
  const buttons = folding
    ? panels.map((panel) => drawerButton(panel, drawer))
    : tabs.map(
        ({ name, title }) =>
          html`<button aria-pressed=${name === open} data-tab=${name} @click=${(): void => choose(name)}>${title}</button>`,
      );
  return html`<div class="side ${folding ? 'folding' : ''}" part="side">
    <div class="tabs ${folding ? 'drawers' : ''}">${buttons}</div>
    ${open === tabs[0].name ? html`<div class="panels" data-unfolded=${unfolded?.name ?? nothing} tabindex="0" role="group" aria-label=${tabs[0].title}>${panels.map((panel) => panelView(panel, drawer))}</div>` : html`<slot name=${open}></slot>`}
  </div>`;
}
