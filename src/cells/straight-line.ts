import type { Point3 } from '../core/input/points';
import type { Box } from '../core/map/boxes';
import type { Place } from '../core/moves/moves';

interface Slider {
  canSlide(box: Box, travel: Point3): boolean;
}

/** What a unit of length costs at a position; `Infinity` where the body may not be. */
export type PriceAt = (x: number, y: number, z: number) => number;

/** The prices at the corners of a piece's box. Bit a of an index is set for the side that is behind on axis a. */
const corners = /* @__PURE__ */ new Float64Array(8);

/**
 * The mean price of sliding the body in a straight line between two places, or `Infinity` if it cannot.
 *
 * Between whole positions the body overlaps what it covers at the positions on either side, on each axis. So the line
 * is cut wherever a coordinate is whole, and each piece is checked, and priced at its dearest, as a box of positions.
 * It is followed from its far end, near which most lines that `smooth` tries in vain are blocked.
 */
export function meanPrice(moves: Slider, from: Place, to: Place, priceAt: PriceAt): number {
  const travel: Point3 = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const stepX = Math.sign(travel[0]);
  const stepY = Math.sign(travel[1]);
  const stepZ = Math.sign(travel[2]);
  const moving = (stepX & 1) | ((stepY & 1) << 1) | ((stepZ & 1) << 2);
  const box: Box = { min: [0, 0, 0], max: [0, 0, 0] };
  let [x, y, z] = to;
  let mean = 0;
  for (let done = 0, crossed = -1; done < 1;) {
    box.max[0] = (box.min[0] = Math.min(x, x - stepX)) + (stepX & 1);
    box.max[1] = (box.min[1] = Math.min(y, y - stepY)) + (stepY & 1);
    box.max[2] = (box.min[2] = Math.min(z, z - stepZ)) + (stepZ & 1);
    if (!moves.canSlide(box, travel)) return Infinity;
    let dearest = 0;
    for (let corner = 0; corner <= moving; corner++) {
      if (corner & ~moving) continue;
      // The last box had this corner too, unless it lies behind on an axis that was just crossed.
      let price = corners[corner | crossed];
      if (crossed < 0 || corner & crossed) {
        const i = corner & 1 ? x - stepX : x;
        const j = corner & 2 ? y - stepY : y;
        const k = corner & 4 ? z - stepZ : z;
        price = priceAt(i, j, k);
        if (price === Infinity) return price;
        // A path never pays for the place that it starts from.
        if (i === from[0] && j === from[1] && k === from[2]) price = 0;
      }
      dearest = Math.max(dearest, (corners[corner] = price));
    }
    const endX = (Math.abs(x - to[0]) + 1) / Math.abs(travel[0]);
    const endY = (Math.abs(y - to[1]) + 1) / Math.abs(travel[1]);
    const endZ = (Math.abs(z - to[2]) + 1) / Math.abs(travel[2]);
    const end = Math.min(endX, endY, endZ, 1);
    // Equal fractions divide to the same float, so a line through a corner crosses both axes at once.
    crossed = +(endX === end) | (+(endY === end) << 1) | (+(endZ === end) << 2);
    if (crossed & 1) x -= stepX;
    if (crossed & 2) y -= stepY;
    if (crossed & 4) z -= stepZ;
    mean += (end - done) * dearest;
    done = end;
  }
  return mean;
}
