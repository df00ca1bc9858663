import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONG_LINK, writeStored } from '../../document/link.ts';
import { CODE_LANGUAGES, PANEL_NAMES, type View } from '../../document/view.ts';
import { codeText } from '../../locales/figure.ts';
import { chosenProblem } from '../../modes/documents.ts';
import { following } from '../../views/controls/boxes.ts';
import { copy } from '../../views/handing/clipboard.ts';
import { download } from '../../views/handing/download.ts';
import { nameOf } from '../../views/panels/code.ts';
import { type Choice, choiceField } from '../parts/fields.ts';
import { isLocal, type Links, type Sharing } from './sharing.ts';

export function kindButtons<Kind extends string>(
  sharing: Sharing,
  kinds: Kind[],
  chosen: Kind,
  choose: (kind: Kind) => void,
  ownNames: Record<string, string> = {},
): TemplateResult {
  const { text } = sharing;
  const names: Record<string, string> = { ...text.kinds, ...ownNames };
  return html`<div class="segments" role="group" aria-label=${text.kind}>
    ${kinds.map((kind) => html`<button data-kind=${kind} aria-pressed=${kind === chosen} @click=${(): void => choose(kind)}>${names[kind]}</button>`)}
  </div>`;
}

/** Counts with each key, so that the press of a button right after it finds it done. */
export function stepBox(
  { story: { lastStep } }: Pick<Sharing, 'story'>,
  id: string,
  label: string,
  value: number,
  set: (step: number) => void,
): TemplateResult {
  const typed = ({ target }: Event): void => {
    const step = Math.trunc((target as HTMLInputElement).valueAsNumber);
    if (!Number.isNaN(step)) set(Math.min(Math.max(step, 0), lastStep));
  };
  const leave = ({ target }: Event): void => {
    (target as HTMLInputElement).value = String(value);
  };
  return html`<label><span class="quiet">${label}</span>
    <input id=${id} type="number" min="0" max=${lastStep} ${following(String(value))} @input=${typed} @blur=${leave} /></label>`;
}

export function stepField(sharing: Sharing): TemplateResult {
  const { text, choices } = sharing;
  return stepBox({ story: sharing.leader }, 'share-step', text.step, choices.step, (step) =>
    sharing.choose({ step }),
  );
}

export function rangeFields(sharing: Sharing): TemplateResult {
  const [from, to] = sharing.view.steps ?? sharing.range;
  const run = { story: sharing.leader };
  return html`<span class="share-range">
    ${stepBox(run, 'share-first', sharing.text.from, from, (step) => sharing.chooseView({ steps: [step, to] }))}
    ${stepBox(run, 'share-last', sharing.text.to, to, (step) => sharing.chooseView({ steps: [from, step] }))}
  </span>`;
}

export function themeField(sharing: Sharing, themes: View['theme'][]): TemplateResult {
  const { text, view } = sharing;
  const all = themes.map((theme): Choice => [theme, text.themes[theme]]);
  return choiceField('share-theme', text.theme, all, view.theme, (theme) =>
    sharing.chooseView({ theme: theme as View['theme'] }),
  );
}

function codeField(sharing: Sharing): TemplateResult {
  const { language } = sharing.story;
  const all = CODE_LANGUAGES.map((code): Choice => [code, nameOf(code, language)]);
  return choiceField(
    'share-code-language',
    codeText[language].language,
    all,
    sharing.view.code,
    (code) => sharing.chooseView({ code: code as View['code'] }),
  );
}

export function checkbox(
  id: string,
  label: string,
  on: boolean,
  set: (on: boolean) => void,
  applies = true,
): TemplateResult {
  return html`<label><input id=${id} type="checkbox" .checked=${live(on && applies)} ?disabled=${!applies} @change=${(): void => set(!on)} />${label}</label>`;
}

/** How a link or a figure opens. */
export function openingFields(sharing: Sharing): TemplateResult {
  const { text, view, story } = sharing;
  const choose = (predict: boolean): void => sharing.chooseView({ predict });
  return html`${stepField(sharing)}
    ${checkbox('share-predict', text.predict, view.predict, choose, !story.outcome.isFilm && !story.outcome.doc.run)}
    ${sharing.code ? checkbox('share-program', text.withCode, sharing.choices.withCode, (withCode) => sharing.choose({ withCode })) : nothing}`;
}

/** All that an author chooses about a live figure. */
export function viewFields(sharing: Sharing): TemplateResult {
  const { text } = sharing;
  const { panels, autoplay, editable, predict } = sharing.view;
  const toggle = (name: string, on: boolean): void =>
    sharing.chooseView({
      panels: PANEL_NAMES.filter((other) => (other === name ? on : panels.includes(other))),
    });
  return html`${rangeFields(sharing)}${themeField(sharing, ['auto', 'light', 'dark'])}${panels.includes('code') ? codeField(sharing) : nothing}
    ${PANEL_NAMES.map((name) => checkbox(`share-${name}`, text.panels[name], panels.includes(name), (on) => toggle(name, on)))}
    ${checkbox('share-bare', text.bare, sharing.view.bare ?? false, (on) => sharing.chooseView({ bare: on || undefined }))}
    ${checkbox('share-autoplay', text.autoplay, autoplay, (on) => sharing.chooseView({ autoplay: on }), !predict)}
    ${checkbox('share-editable', text.editable, editable, (on) => sharing.chooseView({ editable: on }), sharing.story.mode.editsProblems || !chosenProblem(sharing.story.outcome.doc))}`;
}

export function copyField(
  sharing: Sharing,
  label: string,
  write: (links: Links) => string,
  primary = true,
): TemplateResult | typeof nothing {
  const { text, links, site } = sharing;
  const value = write(links.made?.value ?? null);
  if (value === '' && links.made) return nothing;
  const press = (): unknown => sharing.confirm('text', copy(sharing.written(write)));
  const isLocalLink = isLocal(site) && value.includes(site);
  return html`<div class="share-copy">
    <textarea id="share-text" class=${links.task ? 'old' : ''} aria-busy=${links.task !== null} readonly rows="3" aria-label=${label} .value=${value}
      @focus=${({ target }: Event): void => (target as HTMLTextAreaElement).select()}></textarea>
    <button id="share-copy" class=${primary ? 'primary' : ''} @click=${press}>
      ${sharing.copied === 'text' ? text.copied : text.copy}${isLocalLink ? html`<small>${text.localOnly}</small>` : nothing}</button>
  </div>`;
}

export function documentButton(sharing: Sharing): TemplateResult {
  const save = (): void =>
    download('figure.pathlight.json', new Blob([writeStored(sharing.stored)]));
  return html`<button id="save-document" @click=${save}>${sharing.text.documentFile}</button>`;
}

/** What could keep a link from reaching its readers whole. */
export function linkWarnings(sharing: Sharing): TemplateResult | typeof nothing {
  const { text } = sharing;
  const links = sharing.links.made?.value;
  const length = links?.page.length ?? 0;
  const size =
    links === null ? text.tooLarge : length > LONG_LINK && text.long(Math.round(length / 1000));
  if (!size) return nothing;
  return html`<div class="banner" id="share-long"><p>${size}</p>${documentButton(sharing)}</div>`;
}

/** Only a page that is served from this computer needs to be told where it is published. */
export function siteField(sharing: Sharing): TemplateResult | typeof nothing {
  const { text, choices, here, site } = sharing;
  if (!isLocal(here)) return nothing;
  const typed = ({ target }: Event): void =>
    sharing.choose({ site: (target as HTMLInputElement).value });
  return html`<div class="banner" id="share-local"><p>${isLocal(site) ? text.local : text.published(site)}</p>
    <input id="share-site" type="text" inputmode="url" autocapitalize="off" aria-label=${text.site} placeholder=${text.site} ${following(choices.site)} @input=${typed} /></div>`;
}
