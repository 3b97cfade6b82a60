import { LAYER_COUNT, pointsBetween, type Filter } from '../oracle/filter';
import type { Point } from '../oracle/space';
import { times, type Random } from '../seeded';
import type { Stage } from './draw-steps';
import type { Edit } from './scenario';

const EXTRAS = [0, 0, 0.001, 0.1, 0.5, 1, 1, 2.5, 2.5, 7, 40, 1_000_000];

/** Edits of one cost layer. Only layers above the first ever block. */
export function drawLayerEdits(random: Random, stage: Stage): Edit[] {
  const layer = random.int(0, LAYER_COUNT - 1);
  const extra = () => random.pick(EXTRAS);
  const edit = (...call: unknown[]): Edit => ['layer', layer, ...call];
  if (random.chance(0.1)) return [edit('clear')];
  if (layer > 0 && random.chance(0.35)) return times(random.int(1, 12), () => edit('set', stage.point(), Infinity));
  if (random.chance(0.4)) return times(random.int(1, stage.span), () => edit('set', stage.point(), extra()));

  const [min, max] = drawBox(random, stage);
  if (random.chance(0.7)) return [edit('fill', min, max, layer > 0 && random.chance(0.25) ? Infinity : extra())];
  const size =
    typeof min === 'number' ? (max as number) - min + 1 : min.map((low, axis) => (max as number[])[axis] - low + 1);
  return [edit('write', min, size, pointsBetween(min, max).map(extra))];
}

function drawBox(random: Random, stage: Stage): Point[] {
  const [a, b] = [stage.point(), stage.point()];
  if (typeof a === 'number') return [Math.min(a, b as number), Math.max(a, b as number)];
  const min = a.map((value, axis) => Math.min(value, (b as number[])[axis]));
  const max = a.map((value, axis) => Math.max(value, (b as number[])[axis]));
  return [min, max.map((high, axis) => Math.min(high, min[axis] + random.pick([0, 1, 3, 9, 20])))];
}

/** Layers, and points to stop at or not to, some of them close to the given ones. */
export function drawFilter(random: Random, stage: Stage, around: Point[]): Filter {
  const filter: Filter = {};
  const points = () => [...stage.obstacles(around), ...around.filter(() => random.chance(0.15))];
  if (random.chance(0.7)) filter.extra = times(random.pick([1, 1, 1, 2, 3]), () => random.int(0, LAYER_COUNT - 1));
  if (random.chance(0.25)) filter.stopAt = points();
  if (random.chance(0.25)) filter.noStop = points();
  return filter;
}
