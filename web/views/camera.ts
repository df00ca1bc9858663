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

/** Shows all of `box`, undistorted and enlarged at most `most` times. */
export function fitted(box: Box, screen: Size, most: number): Camera {
  const zoom = Math.min(screen.width / box.width, screen.height / box.height, most);
  return centred(box, screen, { x: zoom, y: zoom });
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
