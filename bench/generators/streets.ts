import type { Random } from './random';

/** A flat network whose links run both ways, at their straight length. */
export interface Network {
  /** x, y pairs. */
  readonly positions: Float64Array;
  /** Pairs of waypoint ids. */
  readonly links: Uint32Array;
}

/** A crooked lattice of junctions with some streets missing. As on real roads, most waypoints are mere bends. */
export function streets(junctionsASide: number, random: Random): Network {
  const pitch = 100;
  const positions: number[] = [];
  const links: number[] = [];
  const addWaypoint = (x: number, y: number, wobble: number): number =>
    positions.push(x + wobble * (random.next() - 0.5), y + wobble * (random.next() - 0.5)) / 2 - 1;

  const addStreet = (from: number, to: number): void => {
    const pieces = random.between(1, 4);
    let last = from;
    for (let piece = 1; piece < pieces; piece++) {
      const [x, y] = [0, 1].map(
        (axis) => (positions[2 * from + axis] * (pieces - piece) + positions[2 * to + axis] * piece) / pieces,
      );
      const bend = addWaypoint(x, y, pitch / 8);
      links.push(last, bend);
      last = bend;
    }
    links.push(last, to);
  };

  const junctions = junctionsASide ** 2;
  for (let id = 0; id < junctions; id++) {
    addWaypoint(pitch * (id % junctionsASide), pitch * Math.floor(id / junctionsASide), 0.7 * pitch);
  }
  for (let id = 0; id < junctions; id++) {
    if (id % junctionsASide > 0 && random.chance(0.75)) addStreet(id - 1, id);
    if (id >= junctionsASide && random.chance(0.75)) addStreet(id - junctionsASide, id);
  }
  return { positions: Float64Array.from(positions), links: Uint32Array.from(links) };
}
