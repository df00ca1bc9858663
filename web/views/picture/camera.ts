export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** A picture's own point p is drawn at p * zoom + offset, in pixels. */
export interface Camera {
  zoom: Point;
  offset: Point;
}

/** Puts the middle of `box` in the middle of the screen. */
export function centred(box: Box, screen: Size, zoom: Point): Camera {
  return {
    zoom,
    offset: {
      x: screen.width / 2 - (box.x + box.width / 2) * zoom.x,
      y: screen.height / 2 - (box.y + box.height / 2) * zoom.y,
    },
  };
}

export type Margin = Record<'top' | 'left' | 'right' | 'bottom', number>;

/** The link and the zoom buttons, in the stage's bottom corners, beyond a margin of 10. */
const BUTTONS = { width: 136, height: 22 };

/** Shows all of a picture inside a margin and clear of the buttons, enlarged at most `most` times. */
export function fitted(picture: Size, screen: Size, margin: Margin, most: number): Camera {
  const width = Math.max(screen.width - margin.left - margin.right, 1);
  const tallest = screen.height - margin.top - margin.bottom;
  const beside = (width - (tallest * picture.width) / picture.height) / 2;
  const height = Math.max(tallest - (beside < BUTTONS.width ? BUTTONS.height : 0), 1);
  const scale = Math.min(width / picture.width, height / picture.height, most);
  const box = { x: 0, y: 0, width: picture.width, height: picture.height };
  const camera = centred(box, { width, height }, { x: scale, y: scale });
  return panned(camera, { x: margin.left, y: margin.top });
}

export function toPicture({ zoom, offset }: Camera, pixel: Point): Point {
  return { x: (pixel.x - offset.x) / zoom.x, y: (pixel.y - offset.y) / zoom.y };
}

export function panned({ zoom, offset }: Camera, by: Point): Camera {
  return { zoom, offset: { x: offset.x + by.x, y: offset.y + by.y } };
}

/** Zooms so that what is under `pixel` stays there. */
export function zoomed({ zoom, offset }: Camera, pixel: Point, wanted: number): Camera {
  const factor = Math.min(Math.max(zoom.x * wanted, 0.02), 12) / zoom.x;
  return {
    zoom: { x: zoom.x * factor, y: zoom.y * factor },
    offset: {
      x: pixel.x - (pixel.x - offset.x) * factor,
      y: pixel.y - (pixel.y - offset.y) * factor,
    },
  };
}
