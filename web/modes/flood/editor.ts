import { html, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { FloodRecording } from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';
import type { Point } from '../../views/picture/camera.ts';
import type { Drag, Editor, EditorHost } from '../mode.ts';
import { chartOf, type FloodScene, vertexAt } from './chart.ts';
import { endOnMap } from './picture.ts';
import { floodText } from './words.ts';

/** In pixels: how far a press may miss the mark of an end. */
const GRIP = 16;

/** Two clicks choose a route, and a drag moves one of its ends. */
export class RouteEditor implements Editor<FloodRecording> {
  /** An end that has been put down, and is not yet in the document. */
  #held: { vertex: number; letter: 'S' | 'G'; of: FloodRecording } | null = null;

  constructor(readonly host: EditorHost) {}

  tools(): TemplateResult {
    return html``;
  }

  hints(scene: FloodScene): { pointer: string; keyboard: string } {
    const text = floodText[scene.language];
    if (!chartOf(scene).isMap) return { pointer: text.noMap, keyboard: text.noMap };
    const pointer = this.#held?.of === scene.recording ? text.nowGoal : text.twoPoints;
    return { pointer, keyboard: text.typeEnds };
  }

  overlay(scene: FloodScene): SVGTemplateResult {
    const held = this.#held;
    return held?.of === scene.recording ? endOnMap(scene, held.vertex, held.letter) : svg``;
  }

  grab(scene: FloodScene, at: Point): Drag | null {
    const chart = chartOf(scene);
    const isGripped = (vertex: number): boolean => {
      const { x, y } = chart.point(vertex);
      return vertex >= 0 && Math.hypot(x - at.x, y - at.y) * scene.zoom.x < GRIP;
    };
    const isGoal = isGripped(scene.recording.target);
    if (!isGoal && !isGripped(scene.recording.starts[0])) return null;
    return {
      move: (to) => this.#hold(scene, vertexAt(scene, to), isGoal ? 'G' : 'S'),
      end: (to) => {
        const vertex = to ? vertexAt(scene, to) : -1;
        if (vertex >= 0) this.#route({ [isGoal ? 'target' : 'source']: chart.label(vertex) });
        else this.#hold(scene, -1, 'S');
      },
    };
  }

  tap(scene: FloodScene, at: Point): void {
    const [chart, vertex, held] = [chartOf(scene), vertexAt(scene, at), this.#held];
    if (vertex < 0) return;
    if (held?.of !== scene.recording) this.#hold(scene, vertex, 'S');
    else this.#route({ source: chart.label(held.vertex), target: chart.label(vertex) });
  }

  key(): boolean {
    return false;
  }

  #hold({ recording }: FloodScene, vertex: number, letter: 'S' | 'G'): void {
    this.#held = vertex < 0 ? null : { vertex, letter, of: recording };
    this.host.refresh();
  }

  #route(ends: Partial<Doc>): void {
    const session = this.host.session.owner ?? this.host.session;
    this.#held = null;
    void session.change(ends).then(() => session.seek(Number.MAX_SAFE_INTEGER));
  }
}
