import { html, nothing, render, type TemplateResult } from 'lit';
import { spelledOut } from '../../document/long-text.ts';
import { shareText } from '../../locales/page.ts';
import { Story } from '../../modes/story.ts';
import { failure } from '../../player/latest.ts';
import { pickedLanguage } from '../../views/panels/code.ts';
import { dialogHead, openDialog } from '../parts/dialog.ts';
import type { Workspace } from '../work/workspace.ts';
import { codeOnShow } from '../workbench/desk.ts';
import { comparedStep, comparedStories } from './compared.ts';
import { firstEntrants } from './entrants.ts';
import { Images, imageKinds } from './images.ts';
import { embedPart, filePart, linkPart } from './live.ts';
import { notesButton } from './notes.ts';
import { type Choices, FIRST_CHOICES, type Place, Sharing } from './sharing.ts';

const PLACES: Place[] = ['link', 'image', 'embed', 'file'];

/** A blogger makes several figures in a row, all for the same place. */
let remembered = FIRST_CHOICES;

/** Waits for the run of the present input, and closes if that is replaced behind it. */
export async function share(workspace: Workspace, place = remembered.place): Promise<void> {
  const { session } = workspace;
  const shown = await session.settled();
  const doc = shown && (await spelledOut(shown.doc));
  if (!shown || !doc || session !== workspace.session || document.querySelector('dialog')) return;
  const { language, rival } = workspace;
  const dialog = openDialog('share', () => {
    remembered = sharing.choices;
    images.close();
    stop();
  });
  const stop = workspace.listen(() => workspace.session.doc === shown.doc || dialog.close());
  const story = new Story({ ...shown, doc }, language);
  const compared = comparedStories(shown, rival, language);
  const choices: Choices = {
    ...remembered,
    place,
    step: rival ? workspace.rivalStep : compared.length > 0 ? comparedStep() : session.step,
    rival: rival ?? undefined,
    chosen: '',
    entrants: firstEntrants(story, rival),
    withCode: Boolean(shown.doc.program),
    picture: { ...remembered.picture, steps: null },
    view: {
      ...remembered.view,
      steps: null,
      predict: workspace.predicting,
      code: pickedLanguage() ?? remembered.view.code,
    },
  };
  const sharing = new Sharing(
    story,
    choices,
    location.href,
    () => draw(),
    shown.doc.program ?? codeOnShow(workspace),
  );
  sharing.compared = compared;
  // The last run may have had a kind of image that this one has not.
  if (!imageKinds(story).includes(choices.image)) choices.image = 'still';
  const images = new Images(sharing);
  const unreachable = (): void => {
    dialog.close();
    workspace.warn(failure('load-failed').error);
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
    const isLineUp = chosen === 'image' && sharing.choices.image === 'algorithms';
    if (chosen !== 'image') images.close();
    const button = (place: Place): TemplateResult =>
      html`<button data-place=${place} aria-pressed=${place === chosen} @click=${(): void => sharing.choose({ place })}>
        <b>${text.places[place][0]}</b><span>${text.places[place][1]}</span></button>`;
    render(
      html`${dialogHead(dialog, text.where, language)}
        <div class="share-places">${PLACES.map(button)}</div>
        <div class="share-part">
          ${sharing.copied === 'refused' ? html`<p class="error" role="alert">${text.copyRefused}</p>` : nothing}
          ${choices.rival && sharing.stories.length === 1 && !isLineUp ? html`<p class="quiet">${text.compared}</p>` : nothing}
          ${choices.rival || workspace.predicting ? nothing : notesButton(dialog, language)}
          ${parts[chosen]()}
        </div>`,
      dialog,
    );
  };

  draw();
  dialog.querySelector<HTMLElement>('[data-place][aria-pressed=true]')?.focus();
}

export function shareButton(workspace: Workspace): TemplateResult {
  const { session, language } = workspace;
  // While the text has an error, the picture on show is not what the text says.
  return html`<button id="share" class="primary" ?disabled=${session.error !== null}
    @click=${(): unknown => share(workspace)}>${shareText[language].share}</button>`;
}
