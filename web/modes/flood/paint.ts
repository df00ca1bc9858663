import type { Camera } from '../../views/picture/camera.ts';
import { chartOf, type FloodScene, NEVER } from './chart.ts';
import { Raster, WALLED } from './raster.ts';

/** The front is what was settled in this many of the latest steps. */
const FRONT = 7;

const rasters = new WeakMap<HTMLCanvasElement, { raster: Raster; of: unknown; from: string }>();

/** The colour of each step's pixels. flood.css hands over the palette in four colour properties. */
function coloursFor({ replay, recording }: FloodScene, style: CSSStyleDeclaration): Uint32Array {
  const pen = new OffscreenCanvas(WALLED + 1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const fill = (colour: string, alpha: number, first: number, count: number): void => {
    Object.assign(pen, { fillStyle: colour, globalAlpha: alpha });
    pen.fillRect(first, 0, count, 1);
  };
  const isGrid = recording.ground.kind === 'cells';
  const next = replay.index + 1;
  fill(style.color, isGrid ? 0.62 : 1, 0, next);
  fill(style.outlineColor, isGrid ? 0.2 : 0.75, next, NEVER + 1 - next);
  fill(style.columnRuleColor, 0.8, WALLED, 1);
  for (let age = 0; age < FRONT && !replay.atEnd; age++)
    fill(style.caretColor, 1 - (age / FRONT) ** 2, replay.index - age, 1);
  return new Uint32Array(pen.getImageData(0, 0, WALLED + 1, 1).data.buffer);
}

/** `density` is the canvas's pixels for each of the camera's. */
export function paint(
  scene: FloodScene,
  canvas: HTMLCanvasElement,
  { zoom, offset }: Camera,
  density: number,
  style: CSSStyleDeclaration,
): void {
  const { width, height } = canvas;
  const chart = chartOf(scene);
  const known = rasters.get(canvas);
  const fits = known?.raster.size.width === width && known.raster.size.height === height;
  const raster = fits ? known.raster : new Raster({ width, height });
  const from = [zoom.x, offset.x, offset.y, width, height].join();
  if (known?.of !== chart || known.from !== from) {
    const scale = zoom.x * density;
    const shift = { x: offset.x * density, y: offset.y * density };
    raster.scan(chart, { zoom: { x: scale, y: scale }, offset: shift }, density);
    rasters.set(canvas, { raster, of: chart, from });
  }
  canvas.getContext('2d')?.putImageData(raster.colour(coloursFor(scene, style)), 0, 0);
}
