import { html, nothing, render, type TemplateResult } from 'lit';
import { pageText } from '../../i18n/page.ts';
import { shareText } from '../../i18n/share.ts';
import { Story } from '../../share/story.ts';
import { pickedLanguage } from '../../views/panels/code.ts';
import { comparedStep } from '../compare.ts';
import { pausePlayer } from '../tabs.ts';
import type { Workspace } from '../workspace.ts';
import { Images } from './images.ts';
import { embedPart, filePart, linkPart } from './live.ts';
import { FIRST_CHOICES, type Place, Sharing } from './sharing.ts';

const PLACES: Place[] = ['link', 'image', 'embed', 'file'];

/** A blogger makes several figures in a row, all for the same place. */
let remembered = FIRST_CHOICES;

function openDialog(workspace: Workspace): void {
  const { session, language } = workspace;
  if (!session.shown) return;
  pausePlayer();
  const dialog = Object.assign(document.createElement('dialog'), { id: 'share-dialog' });
  dialog.setAttribute('aria-labelledby', 'share-title');
  const choices = {
    ...remembered,
    step: comparedStep() ?? session.step,
    rival: workspace.rival ?? undefined,
    chosen: '',
    view: {
      ...remembered.view,
      steps: null,
      predict: workspace.predicting,
      code: pickedLanguage() ?? remembered.view.code,
    },
  };
  const story = new Story(session.shown, language);
  const sharing = new Sharing(
    story,
    { ...choices, step: workspace.rival ? choices.step : Math.min(choices.step, story.lastStep) },
    () => draw(),
  );
  const images = new Images(sharing);
  const unreachable = (): void => {
    dialog.close();
    workspace.warn({ code: 'load-failed', line: 0, values: [] });
  };
  const parts: Record<Place, () => TemplateResult> = {
    link: () => linkPart(sharing),
    image: () => images.view(),
    embed: () => embedPart(sharing),
    file: () => filePart(sharing, unreachable),
  };

  const draw = (): void => {
    if (!dialog.open) return;
    const { text } = sharing;
    const chosen = sharing.choices.place;
    if (chosen !== 'image') images.close();
    const button = (place: Place): TemplateResult =>
      html`<button data-place=${place} aria-pressed=${place === chosen} @click=${(): void => sharing.choose({ place })}>
        <b>${text.places[place][0]}</b><span>${text.places[place][1]}</span></button>`;
    render(
      html`<div class="share-head"><h2 id="share-title">${text.where}</h2>
          <button id="share-close" @click=${(): void => dialog.close()}>${pageText[language].close}</button></div>
        <div class="share-places">${PLACES.map(button)}</div>
        <div class="share-part">
          ${sharing.copied === 'refused' ? html`<p class="error" role="alert">${text.copyRefused}</p>` : nothing}
          ${choices.rival ? html`<p class="quiet">${text.compared}</p>` : nothing}
          ${parts[chosen]()}
        </div>`,
      dialog,
    );
  };

  dialog.addEventListener('close', () => {
    remembered = sharing.choices;
    images.close();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  draw();
  dialog.querySelector<HTMLElement>('[data-place][aria-pressed=true]')?.focus();
}

export function shareButton(workspace: Workspace): TemplateResult {
  const { session, language } = workspace;
  // While the text has an error, the picture on show is not what the text says.
  return html`<button id="share" class="primary" ?disabled=${!session.shown || session.error !== null}
    @click=${(): void => openDialog(workspace)}>${shareText[language].share}</button>`;
}
