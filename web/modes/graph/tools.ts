import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { formatDistance } from '../../../wasm/src/distance.ts';
import type { GraphRecording } from '../../../wasm/src/recording.ts';
import * as edits from '../../document/graph-edits.ts';
import { graphText } from '../../i18n/graph.ts';
import { iconButton } from '../../views/icons.ts';
import type { GraphEditor } from './editor.ts';
import type { GraphScene } from './facts.ts';
import { fitsPicture } from './limits.ts';

const NUMBER = /^[-+−]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** A comma is a decimal point, unless it could as well group thousands. */
const GROUPED = /^[-+−]?[1-9]\d{0,2},\d{3}$/;

/** Keeps a field at `text`, through undo too, except while it is being typed in. */
function following(text: string): ReturnType<typeof ref> {
  return ref((field) => {
    if (!(field instanceof HTMLInputElement) || field.matches(':focus')) return;
    field.defaultValue = field.value = text;
    field.setCustomValidity('');
  });
}

/** An arrow key on a closed list would choose at once, and so add an edge to the first vertex. */
function openOnArrow(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  const list = event.target;
  if (!(list instanceof HTMLSelectElement && 'showPicker' in list)) return;
  list.showPicker();
  event.preventDefault();
}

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
    field.blur();
    if (event.key === 'Escape' || field.reportValidity()) editor.finish();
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
  const join = ({ target }: Event): unknown =>
    editor.join(label, labels[(target as HTMLSelectElement).selectedIndex - 1]);
  return html`${keyed(
    vertex,
    html`
    <input class="name" aria-label=${text.name} ${following(label)} autocomplete="off" @input=${check} @change=${rename} @keydown=${closer(editor)} />
    <button aria-pressed=${vertex === scene.recording.source} @click=${(): unknown => choose('source')}>${text.makeSource}</button>
    <button aria-pressed=${isTarget} @click=${(): unknown => choose('target', isTarget)}>${text.makeTarget}</button>
    <select class="join" aria-label=${text.edgeTo} @change=${join} @keydown=${openOnArrow}>
      <option>${text.edgeTo}</option>${labels.map((other) => html`<option>${other}</option>`)}
    </select>
    ${iconButton('delete', text.delete, () => editor.remove(scene))}`,
  )}`;
}

export function edgeTools(editor: GraphEditor, scene: GraphScene, edge: number): TemplateResult {
  const text = graphText[scene.language];
  const { session } = editor.host;
  const { weights, scale, directed } = scene.recording.shape;
  const reweigh = async ({ target }: Event): Promise<void> => {
    const field = target as HTMLInputElement;
    const typed = field.value.trim();
    const weight = GROUPED.test(typed) ? '' : typed.replace(',', '.');
    field.setCustomValidity(NUMBER.test(weight) ? '' : text.badWeight);
    if (!field.validity.valid || (await editor.reweigh(edge, weight, field))) return;
    field.setCustomValidity(text.hugeWeight);
    field.reportValidity();
  };
  return html`${keyed(
    edge,
    html`
    <label>${text.weight}<input class="name" ${following(formatDistance(weights[edge], scale))} autocomplete="off"
      @input=${reweigh} @keydown=${closer(editor)} /></label>
    ${directed ? html`<button @click=${(): unknown => session.edit(edits.reverseEdge(edge))}>${text.reverse}</button>` : nothing}
    ${iconButton('delete', text.delete, () => editor.remove(scene))}`,
  )}`;
}
