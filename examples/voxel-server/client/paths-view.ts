import { BufferAttribute, BufferGeometry, Color, LineBasicMaterial, LineSegments, type Vector3 } from 'three';
import type { Point3 } from 'wayvox';
import { MOB_KINDS, type MobKind, type MobName } from '../shared/mob-kinds';
import type { MobState, Route } from '../shared/protocol';
import { MOB_COLORS } from './palette';

const MAX_VERTICES = 100_000;
/** How many steps of each path are drawn boldly before it settles to a faint line. */
const BOLD_STEPS = 10;
const FLASH_MS = 700;

interface Trail {
  readonly kind: MobKind;
  readonly color: Color;
  points: Point3[];
  plannedAt: number;
}

/** A line from each mob along the rest of its route. It flashes when the mob has planned again. */
export class PathsView extends LineSegments {
  readonly #trails: Trail[];
  readonly #positions = new BufferAttribute(new Float32Array(3 * MAX_VERTICES), 3);
  readonly #colors = new BufferAttribute(new Float32Array(4 * MAX_VERTICES), 4);

  constructor(mobs: MobName[]) {
    super(new BufferGeometry(), new LineBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }));
    this.geometry.setAttribute('position', this.#positions).setAttribute('color', this.#colors);
    this.frustumCulled = false;
    this.#trails = mobs.map((name) => ({
      kind: MOB_KINDS.find((kind) => kind.name === name)!,
      color: new Color(MOB_COLORS[name]),
      points: [],
      plannedAt: -Infinity,
    }));
  }

  /** Takes up the new routes, and drops the points that the mobs have passed. */
  follow(routes: Route[], mobs: MobState[] = []): void {
    for (const [id, points] of routes) Object.assign(this.#trails[id], { points, plannedAt: performance.now() });
    mobs.forEach(([, , , pointsLeft], id) => {
      const { points } = this.#trails[id];
      points.splice(0, points.length - pointsLeft);
    });
  }

  /** @param feet where each mob is drawn now */
  redraw(feet: Vector3[]): void {
    let count = 0;
    this.#trails.forEach(({ kind, color, points, plannedAt }, id) => {
      const flash = Math.max(0, 1 - (performance.now() - plannedAt) / FLASH_MS);
      // A walker's line is high enough to clear the edge of a step.
      const lift = kind.legs ? 0.55 : kind.height / 2;
      const addVertex = ([x, y, z]: Point3, step: number): void => {
        const opacity = Math.max(0.85 * (1 - step / BOLD_STEPS), 0.6 * flash, kind.legs ? 0.4 : 0.07);
        this.#positions.setXYZ(count, x, y + lift, z);
        this.#colors.setXYZW(count++, color.r, color.g, color.b, opacity);
      };
      let from: Point3 = feet[id].toArray();
      for (let step = 0; step < points.length && count < MAX_VERTICES; step++) {
        const [x, y, z] = points[step];
        addVertex(from, step);
        from = [x + kind.width / 2, y, z + kind.width / 2];
        addVertex(from, step + 1);
      }
    });
    this.geometry.setDrawRange(0, count);
    for (const attribute of [this.#positions, this.#colors]) {
      attribute.addUpdateRange(0, count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }
}
