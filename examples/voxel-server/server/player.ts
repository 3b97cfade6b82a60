import type { Point3 } from 'wayvox';
import { Block, isSolid } from '../shared/blocks';
import type { MoveCommand, PlayerState, UseCommand } from '../shared/protocol';
import { add, isSame, pointsIn, voxelOf } from '../shared/vectors';
import type { World } from './world';

const RADIUS = 0.3;
const HEIGHT = 1.8;
// Speeds are in voxels a tick. All are below 1, so no move can pass through a block.
const WALK_SPEED = 0.3;
const CLIMB_SPEED = 0.2;
const JUMP_SPEED = 0.45;
const FALL_SPEED = 0.9;
const GRAVITY = 0.08;
/** Each move that waits delays the latest by a tick, so beyond this many the oldest are dropped. */
const MAX_WAITING_MOVES = 3;

/** A client says only where it wants to go. The server moves the body. */
export class Player implements PlayerState {
  timesCaught = 0;
  move: MoveCommand = { type: 'move', x: 0, z: 0, rise: false };
  /** What to do in the next tick. A later command replaces it, so a player makes at most one edit a tick. */
  use: UseCommand | undefined;
  readonly #waitingMoves: MoveCommand[] = [];
  #upwardSpeed = 0;

  /** @param position the middle of the feet */
  constructor(
    readonly id: number,
    public position: Point3,
    private readonly world: World,
  ) {}

  /** Moves wait their turn. The press and the release of a short tap may arrive within one tick, and both must count. */
  steer(move: MoveCommand): void {
    if (this.#waitingMoves.push(move) > MAX_WAITING_MOVES) this.#waitingMoves.shift();
  }

  tick(): void {
    this.move = this.#waitingMoves.shift() ?? this.move;
    const { x, z, rise } = this.move;
    const pace = WALK_SPEED / Math.max(1, Math.hypot(x, z));
    this.#walk(x * pace, 0);
    this.#walk(0, z * pace);

    if (this.#touches(this.position, (block) => block === Block.ladder)) {
      this.#upwardSpeed = rise ? CLIMB_SPEED : -CLIMB_SPEED;
    } else if (rise && this.#isOnGround()) {
      this.#upwardSpeed = JUMP_SPEED;
    } else {
      this.#upwardSpeed = Math.max(this.#upwardSpeed - GRAVITY, -FALL_SPEED);
    }
    if (this.#tryMove([0, this.#upwardSpeed, 0])) return;
    if (this.#upwardSpeed < 0) this.position[1] = Math.floor(this.position[1]);
    this.#upwardSpeed = 0;
  }

  occupies(voxel: Point3): boolean {
    return bodyAt(this.position).some((point) => isSame(point, voxel));
  }

  /** Steps up a ledge of one voxel without a jump. */
  #walk(x: number, z: number): void {
    if (!this.#tryMove([x, 0, z]) && this.#isOnGround() && this.#fits([0, 1, 0])) this.#tryMove([x, 1, z]);
  }

  #tryMove(offset: Point3): boolean {
    const fits = this.#fits(offset);
    if (fits) this.position = add(this.position, offset);
    return fits;
  }

  #isOnGround(): boolean {
    return !this.#fits([0, -0.01, 0]);
  }

  #fits(offset: Point3): boolean {
    return !this.#touches(add(this.position, offset), isSolid);
  }

  #touches(position: Point3, test: (block: number) => boolean): boolean {
    return bodyAt(position).some((point) => test(this.world.blockAt(point)));
  }
}

function bodyAt(feet: Point3): Point3[] {
  return [...pointsIn(voxelOf(add(feet, [-RADIUS, 0, -RADIUS])), voxelOf(add(feet, [RADIUS, HEIGHT, RADIUS])))];
}
