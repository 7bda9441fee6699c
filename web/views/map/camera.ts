import { clamp } from "../../project/fields.ts";
import type { Box } from "../../ui/plot.ts";

const MOST_ZOOM = 400;

/** Which part of a map is in view. At zoom 1 all of it is. */
export class Camera {
  zoom = 1;
  /** The middle of the view, from 0 to 1 across the map. */
  centre: [number, number] = [0.5, 0.5];
  readonly #low = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  readonly #high = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];

  constructor(places: Float32Array) {
    places.forEach((value, at) => {
      this.#low[at % 2] = Math.min(this.#low[at % 2] ?? 0, value);
      this.#high[at % 2] = Math.max(this.#high[at % 2] ?? 0, value);
    });
  }

  /** The zoom and the centre, in few enough digits for a link. Undefined while all is in view. */
  get state(): number[] | undefined {
    return this.zoom === 1 ? undefined : [this.zoom, ...this.centre].map((number) => Number(number.toPrecision(6)));
  }

  set state(state: number[] | undefined) {
    const [zoom = 1, across = 0.5, up = 0.5] = state ?? [];
    this.zoom = clamp(zoom, 1, MOST_ZOOM);
    this.centre = [clamp(across, 0, 1), clamp(up, 0, 1)];
  }

  /** Pixels from one side of the map to the other. Up is negative. */
  #reach({ width, height, em }: Box): [number, number] {
    return [(width - 6 * em) * this.zoom, -(height - 3.6 * em) * this.zoom];
  }

  /** pixel = offset + scale × place, for each axis. */
  transform(box: Box): { scale: number; offset: number }[] {
    return this.#reach(box).map((reach, axis) => {
      const [low = 0, high = 0] = [this.#low[axis], this.#high[axis]];
      const span = Math.max(high - low, 1e-6);
      const middle = (low + high) / 2 + ((this.centre[axis] ?? 0) - 0.5) * span;
      return { scale: reach / span, offset: (axis ? box.height : box.width) / 2 - (middle * reach) / span };
    });
  }

  pan(box: Box, dx: number, dy: number): void {
    const [across, up] = this.#reach(box);
    if (this.zoom === 1) {
      this.centre = [0.5, 0.5];
      return;
    }
    const within = (share: number) => Math.min(1, Math.max(0, share));
    this.centre = [within(this.centre[0] - dx / across), within(this.centre[1] - dy / up)];
  }

  /** Keeps the pixel at x, y where it is. */
  zoomBy(box: Box, factor: number, x = box.width / 2, y = box.height / 2): void {
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.zoom * factor));
    const grown = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.pan(box, (box.width / 2 - x) * grown, (box.height / 2 - y) * grown);
  }
}
