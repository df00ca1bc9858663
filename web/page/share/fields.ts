import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONG_LINK, writeStored } from '../../document/link.ts';
import { PANEL_NAMES, type View } from '../../document/view.ts';
import { download } from '../../views/download.ts';
import { type Choice, choiceField } from '../fields.ts';
import { isLocal, type Sharing } from './sharing.ts';

export function kindButtons<Kind extends keyof Sharing['text']['kinds']>(
  sharing: Sharing,
  kinds: Kind[],
  chosen: Kind,
  choose: (kind: Kind) => void,
): TemplateResult {
  const { text } = sharing;
  return html`<div class="segments" role="group" aria-label=${text.kind}>
    ${kinds.map((kind) => html`<button data-kind=${kind} aria-pressed=${kind === chosen} @click=${(): void => choose(kind)}>${text.kinds[kind]}</button>`)}
  </div>`;
}

export function stepField(
  sharing: Sharing,
  id: string,
  label: string,
  value: number,
  set: (step: number) => void,
): TemplateResult {
  const { lastStep } = sharing.story;
  const change = ({ target }: Event): void =>
    set(
      Math.min(Math.max(Math.trunc((target as HTMLInputElement).valueAsNumber) || 0, 0), lastStep),
    );
  return html`<label><span class="quiet">${label}</span>
    <input id=${id} type="number" min="0" max=${lastStep} .value=${live(String(value))} @change=${change} /></label>`;
}

export function rangeFields(sharing: Sharing): TemplateResult {
  const [first, last] = sharing.range;
  const set = (from: number, to: number): void =>
    sharing.chooseView({ steps: from === 0 && to === sharing.story.lastStep ? null : [from, to] });
  return html`<span class="share-range">
    ${stepField(sharing, 'share-first', sharing.text.from, first, (step) => set(step, Math.max(step, last)))}
    ${stepField(sharing, 'share-last', sharing.text.to, last, (step) => set(Math.min(first, step), step))}
  </span>`;
}

export function themeField(sharing: Sharing, themes: View['theme'][]): TemplateResult {
  const { text, choices } = sharing;
  const all = themes.map((theme): Choice => [theme, text.themes[theme]]);
  const chosen = themes.includes(choices.view.theme) ? choices.view.theme : themes[0];
  return choiceField('share-theme', text.theme, all, chosen, (theme) =>
    sharing.chooseView({ theme: theme as View['theme'] }),
  );
}

export function checkbox(
  id: string,
  label: string,
  on: boolean,
  set: (on: boolean) => void,
): TemplateResult {
  return html`<label><input id=${id} type="checkbox" .checked=${live(on)} @change=${(): void => set(!on)} />${label}</label>`;
}

export function predictField(sharing: Sharing): TemplateResult {
  const { text, choices } = sharing;
  return checkbox('share-predict', text.predict, choices.view.predict, (predict) =>
    sharing.chooseView({ predict }),
  );
}

/** All that an author chooses about a live figure. */
export function viewFields(sharing: Sharing): TemplateResult {
  const { text } = sharing;
  const { panels, code, autoplay, editable } = sharing.choices.view;
  const toggle = (name: string, on: boolean): void =>
    sharing.chooseView({
      panels: PANEL_NAMES.filter((other) => (other === name ? on : panels.includes(other))),
    });
  return html`${rangeFields(sharing)}${themeField(sharing, ['auto', 'light', 'dark'])}
    ${PANEL_NAMES.map((name) => checkbox(`share-${name}`, text.panels[name], panels.includes(name), (on) => toggle(name, on)))}
    ${checkbox('share-cpp', 'C++', code === 'cpp', (on) => sharing.chooseView({ code: on ? 'cpp' : 'python' }))}
    ${checkbox('share-autoplay', text.autoplay, autoplay, (on) => sharing.chooseView({ autoplay: on }))}
    ${checkbox('share-editable', text.editable, editable, (on) => sharing.chooseView({ editable: on }))}
    ${predictField(sharing)}`;
}

export function copyField(
  sharing: Sharing,
  label: string,
  value: string,
  primary = true,
): TemplateResult {
  const { text } = sharing;
  const copy = (): unknown => sharing.copy('text', () => navigator.clipboard.writeText(value));
  return html`<div class="share-copy">
    <textarea id="share-text" readonly rows="3" aria-label=${label} .value=${value}
      @focus=${({ target }: Event): void => (target as HTMLTextAreaElement).select()}></textarea>
    <button id="share-copy" class=${primary ? 'primary' : ''} @click=${copy}>${sharing.copied === 'text' ? text.copied : text.copy}</button>
  </div>`;
}

export function documentButton(sharing: Sharing): TemplateResult {
  const save = (): void =>
    download('figure.pathlight.json', new Blob([writeStored(sharing.stored)]));
  return html`<button id="save-document" @click=${save}>${sharing.text.documentFile}</button>`;
}

/** What could keep a link from working for its readers. */
export function linkWarnings(sharing: Sharing): TemplateResult {
  const { text, links, choices } = sharing;
  const length = links?.page.length ?? 0;
  const size =
    links === null ? text.tooLarge : length > LONG_LINK && text.long(Math.round(length / 1000));
  const setSite = ({ target }: Event): void =>
    sharing.choose({ site: (target as HTMLInputElement).value });
  return html`${size ? html`<div class="banner" id="share-long"><p>${size}</p>${documentButton(sharing)}</div>` : nothing}
    ${
      isLocal(location.href)
        ? html`<div class="banner" id="share-local">${isLocal(sharing.site) ? html`<p>${text.local}</p>` : nothing}
            <input id="share-site" type="text" inputmode="url" aria-label=${text.site} placeholder=${text.site} .value=${choices.site} @change=${setSite} /></div>`
        : nothing
    }`;
}
