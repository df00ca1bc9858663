import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GraphRecording } from '../../../wasm/src/web.ts';
import { formatDistance } from '../../../wasm/src/web.ts';
import { typedNumber } from '../../document/typed-number.ts';
import { following } from '../../views/controls/boxes.ts';
import { iconButton } from '../../views/controls/icons.ts';
import { type MenuItem, menu } from '../../views/controls/menu.ts';
import type { GraphEditor } from './editor.ts';
import * as edits from './edits.ts';
import type { GraphScene } from './facts.ts';
import { fitsPicture } from './limits.ts';
import { graphText } from './words.ts';

/** Enter and Escape end the editing, unless they belong to a Korean syllable being composed. */
function closer(editor: GraphEditor): (event: KeyboardEvent) => void {
  return (event) => {
    const field = event.target as HTMLInputElement;
    if (event.isComposing) return;
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    if (event.key === 'Escape' && field.value !== field.defaultValue) {
      field.value = field.defaultValue;
      field.dispatchEvent(new Event('input'));
    }
    if (event.key === 'Enter' && !field.reportValidity()) return;
    field.blur();
    editor.finish();
  };
}

export function graphTools(editor: GraphEditor, scene: GraphScene): TemplateResult {
  const text = graphText[scene.language];
  const { directed } = scene.recording.shape;
  return html`
    <button ?disabled=${!fitsPicture(scene.recording.shape)} @click=${(): unknown => editor.addVertex(scene)}>${text.addVertex}</button>
    <label><input type="checkbox" .checked=${directed}
      @change=${(): unknown => editor.host.session.edit(edits.setDirected(!directed))} />${text.directed}</label>`;
}

export function vertexTools(
  editor: GraphEditor,
  scene: GraphScene,
  vertex: number,
): TemplateResult {
  const text = graphText[scene.language];
  const { session } = editor.host;
  const { labels } = scene.recording.shape;
  const label = labels[vertex];
  const isTarget = scene.doc.target === label;
  const check = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const name = field.value.trim();
    field.setCustomValidity(
      name === label || (name !== '' && !labels.includes(name)) ? '' : text.nameTaken,
    );
  };
  const rename = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const name = field.value.trim();
    if (name !== label && field.reportValidity()) editor.rename(label, name);
  };
  // The press that chooses a role may also end a renaming, so the label is looked up afterwards.
  const choose = (role: 'source' | 'target', clear = false): unknown =>
    session.edit<GraphRecording>((doc, { shape }) => ({
      ...doc,
      [role]: clear ? '' : shape.labels[vertex],
    }));
  const ends = labels.map(
    (other): MenuItem => [other, other, (): unknown => editor.join(label, other)],
  );
  return html`${keyed(
    vertex,
    html`
    <input class="name" aria-label=${text.name} ${following(label)} autocomplete="off" @input=${check} @change=${rename} @keydown=${closer(editor)} />
    <button aria-pressed=${vertex === scene.recording.source} @click=${(): unknown => choose('source')}>${text.makeSource}</button>
    <button aria-pressed=${isTarget} @click=${(): unknown => choose('target', isTarget)}>${text.makeTarget}</button>
    ${menu('join', text.edgeTo, ends)}
    ${iconButton('delete', text.delete, () => editor.remove(scene))}`,
  )}`;
}

export function edgeTools(editor: GraphEditor, scene: GraphScene, edge: number): TemplateResult {
  const text = graphText[scene.language];
  const { session } = editor.host;
  const { weights, scale, directed } = scene.recording.shape;
  const reweigh = async ({ target }: Event): Promise<void> => {
    const field = target as HTMLInputElement;
    const { value } = field;
    const weight = typedNumber(value);
    field.setCustomValidity(weight === null ? text.badWeight : '');
    if (weight === null || value === field.defaultValue) return editor.restoreWeight();
    if ((await editor.reweigh(edge, weight)) || field.value !== value) return;
    field.setCustomValidity(text.hugeWeight);
    field.reportValidity();
  };
  const leave = ({ target }: Event): void =>
    editor.complain((target as HTMLInputElement).validationMessage);
  return html`${keyed(
    edge,
    html`
    <label>${text.weight}<input class="name" data-live ${following(formatDistance(weights[edge], scale))} autocomplete="off"
      @focus=${(): void => editor.beginWeight()} @input=${reweigh} @blur=${leave} @keydown=${closer(editor)} /></label>
    ${directed ? html`<button @click=${(): unknown => session.edit(edits.reverseEdge(edge))}>${text.reverse}</button>` : nothing}
    ${iconButton('delete', text.delete, () => editor.remove(scene))}`,
  )}`;
}
