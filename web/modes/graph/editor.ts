import { type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { GraphRecording } from '../../../wasm/src/web.ts';
import { freeSpot } from '../../layout/place.ts';
import type { Point } from '../../views/picture/camera.ts';
import type { Drag, Editor, EditorHost } from '../mode.ts';
import * as edits from './edits.ts';
import { type GraphScene, printer } from './facts.ts';
import { fitsPicture } from './limits.ts';
import { outline, selectionRing } from './picture.ts';
import { placementOf, vertexAt } from './placement.ts';
import { edgeTools, graphTools, vertexTools } from './tools.ts';
import { graphText } from './words.ts';

/** A vertex goes by its label, since an edit can renumber it; `was` is its label before a renaming. */
export type Selection = { vertex: string; was?: string } | { edge: number } | null;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const NUDGE = 15;

/** Editing without modes: what a gesture does depends only on where it starts and ends. */
export class GraphEditor implements Editor<GraphRecording> {
  #selection: Selection = null;
  #weighing = {};
  #complaint = '';
  #drag: { from: number; at: Point; onto: number } | null = null;

  constructor(readonly host: EditorHost) {}

  select(selection: Selection): void {
    this.#selection = selection;
    if (selection) this.#complaint = '';
    this.host.refresh();
  }

  hints(scene: GraphScene): { pointer: string; keyboard: string } {
    const text = graphText[scene.language];
    if (!fitsPicture(scene.recording.shape))
      return { pointer: text.textOnlyHint, keyboard: text.textOnlyHint };
    const pointer = matchMedia('(pointer: coarse)').matches ? text.touchHint : text.pointerHint;
    return {
      pointer: this.#complaint || (this.#hasSelection(scene) ? '' : pointer),
      keyboard: text.keyboardHint,
    };
  }

  tools(scene: GraphScene): TemplateResult {
    const { vertex, edge } = this.#selected(scene);
    if (vertex >= 0) return vertexTools(this, scene, vertex);
    return edge >= 0 ? edgeTools(this, scene, edge) : graphTools(this, scene);
  }

  overlay(scene: GraphScene): SVGTemplateResult {
    if (!fitsPicture(scene.recording.shape)) return svg``;
    const { vertices, edges } = placementOf(scene);
    if (this.#drag) {
      const { from, at, onto } = this.#drag;
      const start = vertices[from];
      const end = vertices[onto] ?? { ...start, x: at.x * scene.zoom.x, y: at.y * scene.zoom.y };
      return svg`<path class="selection ${onto < 0 ? '' : 'wide'}" d="M${start.x} ${start.y}L${end.x} ${end.y}" />
        ${outline(end, 'selection', onto < 0 ? 0 : 7)}`;
    }
    const { vertex, edge } = this.#selected(scene);
    if (vertex >= 0) return selectionRing(scene, vertex);
    return edge >= 0 ? svg`<path class="selection wide" d=${edges[edge].path} />` : svg``;
  }

  grab(scene: GraphScene, start: Point): Drag | null {
    const from = fitsPicture(scene.recording.shape) ? vertexAt(scene, start) : -1;
    if (from < 0) return null;
    const { labels } = scene.recording.shape;
    const [, x, y] = scene.doc.positions[from];
    const carried = (at: Point): Point => ({ x: x + at.x - start.x, y: y + at.y - start.y });
    return {
      move: (at) => {
        this.#drag = { from, at: carried(at), onto: vertexAt(scene, at, from) };
        this.host.refresh();
      },
      end: (at) => {
        this.#drag = null;
        this.host.refresh();
        if (!at) return;
        const onto = vertexAt(scene, at, from);
        if (onto >= 0) this.join(labels[from], labels[onto]);
        else this.host.session.edit(edits.moveVertex(labels[from], carried(at)));
      },
    };
  }

  tap(scene: GraphScene, at: Point, target: Element): void {
    if (!fitsPicture(scene.recording.shape)) return;
    const vertex = vertexAt(scene, at);
    const edge = target.closest<SVGElement>('[data-edge]')?.dataset.edge;
    if (vertex >= 0) {
      this.select({ vertex: scene.recording.shape.labels[vertex] });
    } else if (edge !== undefined) {
      this.select({ edge: Number(edge) });
      this.host.focus('.tools input');
    } else if (this.#hasSelection(scene)) {
      this.select(null);
    } else {
      this.host.session.edit(edits.addVertex(at));
    }
  }

  key(scene: GraphScene, event: KeyboardEvent): boolean {
    const { vertex } = this.#selected(scene);
    const arrow = ARROWS[event.key];
    if (!fitsPicture(scene.recording.shape)) return false;
    if (arrow && event.shiftKey && vertex >= 0)
      this.#nudge(scene.recording.shape.labels[vertex], arrow);
    else if (arrow) this.#selectNext(scene, arrow.x + arrow.y);
    else if (event.code === 'KeyN') this.addVertex(scene);
    else if (event.key === 'Enter') this.host.focus('.tools input');
    else if (event.key === 'Delete' || event.key === 'Backspace') this.remove(scene);
    else if (event.key === 'Escape') this.select(null);
    else return false;
    return true;
  }

  async addVertex({ language }: GraphScene): Promise<void> {
    let label = '';
    await this.host.session.edit<GraphRecording>((doc, recording) => {
      label = edits.freshLabel(recording.shape.labels);
      return edits.addVertex(freeSpot(doc.positions))(doc, recording);
    });
    this.select({ vertex: label });
    this.host.announce(graphText[language].vertex(label));
    this.host.focus('.picture');
  }

  /** Adds an edge and offers its weight for typing. */
  async join(from: string, to: string): Promise<void> {
    let edge = -1;
    await this.host.session.edit<GraphRecording>((doc, recording) => {
      edge = recording.shape.from.length;
      return edits.addEdge(from, to)(doc, recording);
    });
    this.select({ edge });
    this.host.focus('.tools input');
  }

  rename(was: string, label: string): void {
    this.host.session.edit(edits.renameVertex(was, label));
    this.select({ vertex: label, was });
  }

  /** All that is typed into the weight's box until it is left is one gesture. */
  beginWeight(): void {
    this.#weighing = {};
  }

  /** Resolves to false if the engine refused the weight. The one from before the typing is then back. */
  reweigh(edge: number, weight: string): Promise<boolean> {
    const edit = edits.reweighEdge(edge, weight);
    return this.host.session.edit(edit, this.#weighing, { mustRun: true });
  }

  restoreWeight(): void {
    void this.host.session.revert(this.#weighing);
  }

  /** Says why what was typed has not stayed. Nothing else would, once its box is left. */
  complain(complaint: string): void {
    this.#complaint = complaint;
    this.host.announce(complaint);
  }

  remove(scene: GraphScene): void {
    if (!this.#hasSelection(scene)) return;
    const { vertex, edge } = this.#selected(scene);
    this.host.session.edit<GraphRecording>((doc, recording) => {
      const { labels } = recording.shape;
      const edit = vertex >= 0 ? edits.deleteVertex(labels[vertex]) : edits.deleteEdge(edge);
      return edit(doc, recording);
    });
    this.finish();
  }

  /** Lets go of the selection, and hands the keyboard back to the picture. */
  finish(): void {
    this.select(null);
    this.host.focus('.picture');
  }

  /** Indices, each -1 unless the selection is of that sort and still exists. */
  #selected({ recording: { shape } }: GraphScene): { vertex: number; edge: number } {
    const selection = this.#selection;
    const names = selection && 'vertex' in selection ? [selection.vertex, selection.was] : [];
    return {
      vertex: shape.labels.findIndex((label) => names.includes(label)),
      edge:
        selection && 'edge' in selection && selection.edge < shape.from.length
          ? selection.edge
          : -1,
    };
  }

  #hasSelection(scene: GraphScene): boolean {
    const { vertex, edge } = this.#selected(scene);
    return vertex >= 0 || edge >= 0;
  }

  #nudge(label: string, { x, y }: Point): void {
    this.host.session.edit<GraphRecording>((doc, recording) => {
      const [, left, top] = doc.positions[recording.shape.labels.indexOf(label)];
      return edits.moveVertex(label, { x: left + x * NUDGE, y: top + y * NUDGE })(doc, recording);
    }, this.#selection);
  }

  /** Walks through the vertices and then the edges. */
  #selectNext(scene: GraphScene, direction: number): void {
    const { labels, from, to, weights } = scene.recording.shape;
    const { vertex, edge } = this.#selected(scene);
    const count = labels.length + from.length;
    if (count === 0) return;
    const now = edge >= 0 ? labels.length + edge : vertex;
    const next = now < 0 && direction < 0 ? count - 1 : (now + direction + count) % count;
    const id = next - labels.length;
    const text = graphText[scene.language];
    this.select(id < 0 ? { vertex: labels[next] } : { edge: id });
    this.host.announce(
      id < 0
        ? text.vertex(labels[next])
        : text.edge(labels[from[id]], labels[to[id]], printer(scene)(weights[id])),
    );
  }
}
