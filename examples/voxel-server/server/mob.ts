import type { Path, PathRequest, Point3 } from 'wayvox';
import { TICKS_PER_SECOND } from '../shared/protocol';
import { add, distance, isSame, pointsIn } from '../shared/vectors';
import type { Species } from './species';

/** A mob aims to get this near to its prey. The goal is `near`, since a golem cannot stand wherever a player can. */
const BITE_RANGE = 1.5;
/** A jump rises this many voxels, and is this many times as quick as a walk. */
const JUMP = { height: 0.9, pace: 2 };

/** Asks its species' queue for paths, and follows them a step at a time. */
export class Mob {
  /** The points ahead. The first is the end of the step under way. */
  route: Point3[] = [];
  /** For how many ticks it has had nowhere to go. */
  idleTicks = 0;
  /** How much of the step under way is done, from 0 to 1. */
  #progress = 0;
  #request: PathRequest<Point3> | undefined;
  /** Where the prey was when the route was asked for; `undefined` when a new route is due. */
  #aim: Point3 | undefined;

  /** @param voxel the lowest corner of its body, where the step under way began */
  constructor(
    readonly species: Species,
    public voxel: Point3,
  ) {}

  /** The middle of its feet. */
  get position(): Point3 {
    const to = this.route[0] ?? this.voxel;
    const t = this.#progress;
    // A walker rises before it steps and steps before it falls, so it does not cut through the ledge.
    const climbed = !this.species.kind.legs ? t : to[1] > this.voxel[1] ? 1 - (1 - t) ** 3 : t ** 3;
    const arc = this.isJumping ? 4 * JUMP.height * t * (1 - t) : 0;
    const half = this.species.kind.width / 2;
    const [x, y, z] = this.voxel;
    return [x + half + (to[0] - x) * t, y + (to[1] - y) * climbed + arc, z + half + (to[2] - z) * t];
  }

  /** No other move gets further than the next column. */
  get isJumping(): boolean {
    const to = this.route[0] ?? this.voxel;
    return [0, 2].some((axis) => Math.abs(to[axis] - this.voxel[axis]) > 1);
  }

  /** The voxels that it takes up. */
  get body(): Point3[] {
    const { width, height } = this.species.kind;
    return [...pointsIn(this.voxel, add(this.voxel, [width - 1, height - 1, width - 1]))];
  }

  /** Whether some voxel of its body has the prey in range and in sight, which a wall or a closed corner prevents. */
  canBite(prey: Point3): boolean {
    const { kind, finder } = this.species;
    const isFarOff = distance(this.voxel, prey) > BITE_RANGE + kind.width + kind.height;
    return !isFarOff && this.body.some((voxel) => distance(voxel, prey) <= BITE_RANGE && finder.canSee(voxel, prey));
  }

  moveTo(voxel: Point3): void {
    this.#request?.cancel();
    this.#request = undefined;
    this.voxel = voxel;
    this.idleTicks = 0;
    this.#stop();
  }

  /** Has it ask for a new route. It keeps to the old one while it waits. */
  rethink(): void {
    this.#aim = undefined;
  }

  /** Queues a search if the route is out of date. The further off the prey, the further it may stray first. */
  chase(prey: Point3): void {
    if (this.#request) return;
    const strayed = !this.#aim || distance(this.#aim, prey) > distance(this.voxel, prey) / 4;
    const bored = this.idleTicks % TICKS_PER_SECOND === TICKS_PER_SECOND - 1;
    if (!strayed && !bored) return;
    this.#aim = prey;
    this.#request = this.species.requestPath(this.route[0] ?? this.voxel, { near: prey, within: BITE_RANGE });
  }

  /** Takes up the answer to its search, if that has come. Returns whether it has a new route. */
  collectPath(): boolean {
    const path = this.#request?.path;
    if (!path) return false;
    this.#request = undefined;
    return this.#follow(path);
  }

  advance(): void {
    const next = this.route[0];
    this.idleTicks = next ? 0 : this.idleTicks + 1;
    if (!next) return;
    // The world may have changed since the search.
    if (this.species.finder.costOf([this.voxel, next]) === Infinity) return this.#stop();
    const speed = this.species.kind.speed * (this.isJumping ? JUMP.pace : 1);
    this.#progress += speed / TICKS_PER_SECOND / distance(this.voxel, next);
    if (this.#progress < 1) return;
    this.voxel = next;
    this.route.shift();
    this.#progress = this.route.length > 0 ? this.#progress - 1 : 0;
  }

  #follow({ status, points }: Path<Point3>): boolean {
    if (status === 'blocked-start') {
      // Somebody dug away its floor.
      this.voxel = this.species.finder.nearest(this.voxel) ?? this.voxel;
      this.#stop();
      return false;
    }
    // It walked on while it waited, so it joins the path wherever it has got to.
    const heading = this.route[0];
    const joint = points.findIndex((point) => isSame(point, heading ?? this.voxel));
    if (joint < 0) {
      // It has left the new path. It asks again, and this time waits for the answer at the end of its step.
      this.route.splice(1);
      this.rethink();
    } else {
      this.route = points.slice(heading ? joint : joint + 1);
    }
    return true;
  }

  #stop(): void {
    this.route = [];
    this.#progress = 0;
    this.rethink();
  }
}
