import type { SVGTemplateResult } from 'lit';
import type { Camera, Point } from '../../views/picture/camera.ts';
import type { Spot } from '../../views/picture/spot.ts';

/** A ground at one step. Points are in the picture's own units. */
export interface View {
  camera(): Camera;
  draw(): SVGTemplateResult;
  /** The state at a point, or -1. */
  locate(at: Point): number;
  spots(): Spot[];
  /** Undefined for a state that is not on show. */
  centre(state: number): Point | undefined;
}
