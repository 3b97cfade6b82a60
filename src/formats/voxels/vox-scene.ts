import { fail } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';
import { integerOf } from '../input/lines';
import { quote } from '../input/printable';
import { isHidden, type VoxContent, type VoxModel, type VoxNode } from './vox-chunks';

/** A turn by right angles, perhaps mirrored, then a shift: axis i of the result is `signs[i] * p[axes[i]] + shift[i]`. */
export interface Transform {
  axes: number[];
  signs: number[];
  shift: number[];
}

/** A model where it stands in the world. */
export interface Placement {
  model: VoxModel;
  transform: Transform;
}

/** A quarter turn about x that takes MagicaVoxel's z-up to our y-up. Swapping y and z would mirror the model. */
const Y_UP: Transform = { axes: [0, 2, 1], signs: [1, 1, -1], shift: [0, 0, 0] };
const ROOT = 0;
const NO_ROTATION = 0b0100;

/** Places one model on its own. */
export function placeAlone(model: VoxModel): Placement {
  return place(model, Y_UP);
}

/** Places the models of a scene as the editor shows them in the first frame: without what is hidden. */
export function placeScene({ nodes, models, hiddenLayers }: VoxContent): Placement[] {
  const placements: Placement[] = [];
  let visits = 0;
  const visit = (id: number, from: string, outer: Transform, depth: number): void => {
    const node = nodes.get(id) ?? fail(from, `the scene has no node ${id}`);
    if (depth > LIMITS.nesting) fail(from, `the scene loops, or nests beyond the limit of ${LIMITS.nesting} levels`);
    checkLimit(from, ++visits, LIMITS.parts, 'nodes in the scene');
    if (isHidden(node.attributes) || (node.layer !== undefined && hiddenLayers.has(node.layer))) return;
    const transform = node.frame ? compose(outer, transformOf(node)) : outer;
    if (node.model !== undefined) {
      placements.push(place(models[node.model] ?? fail(node.place, `there is no model ${node.model}`), transform));
    }
    for (const child of node.children) visit(child, node.place, transform, depth + 1);
  };
  visit(ROOT, 'offset 8', Y_UP, 1);
  return placements;
}

/** Where a model's voxel is along one axis of the world. Mirrored, the voxel [n, n + 1) covers [−n − 1, −n). */
export function along(axis: number, { axes, signs, shift }: Transform, voxel: ArrayLike<number>, at = 0): number {
  const value = voxel[at + axes[axis]];
  return shift[axis] + (signs[axis] > 0 ? value : -value - 1);
}

/** A model turns about its centre, rounded down. */
function place(model: VoxModel, transform: Transform): Placement {
  const shift = model.size.map((length) => -Math.floor(length / 2));
  return { model, transform: compose(transform, { axes: [0, 1, 2], signs: [1, 1, 1], shift }) };
}

function compose(outer: Transform, inner: Transform): Transform {
  return {
    axes: outer.axes.map((axis) => inner.axes[axis]),
    signs: outer.axes.map((axis, row) => outer.signs[row] * inner.signs[axis]),
    shift: outer.axes.map((axis, row) => outer.signs[row] * inner.shift[axis] + outer.shift[row]),
  };
}

/** A rotation is a byte: two bits each for the axes of the first two rows, then a bit for the sign of each row. */
function transformOf({ place, frame }: VoxNode): Transform {
  const rotation = integerOf(place, frame?.get('_r') ?? String(NO_ROTATION), 'a rotation');
  const first = rotation & 3;
  const second = (rotation >> 2) & 3;
  if (rotation > 127 || first === 3 || second === 3 || first === second) fail(place, `${rotation} is not a rotation`);
  const translation = frame?.get('_t') ?? '0 0 0';
  if (!/^-?\d{1,10}( -?\d{1,10}){2}$/.test(translation)) fail(place, `${quote(translation)} is not a translation`);
  return {
    axes: [first, second, 3 - first - second],
    signs: [0x10, 0x20, 0x40].map((bit) => (rotation & bit ? -1 : 1)),
    shift: translation.split(' ').map(Number),
  };
}
