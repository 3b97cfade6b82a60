import type { CellLink } from '../../../cells/map/cell-links';
import type { Point3 } from '../../../core/input/points';
import { NO, YES, type Place, type Verdict } from '../../../core/moves/moves';
import type { PointSet } from '../../../core/moves/point-set';
import { Footing } from '../../generated/bindings';
import type { VoxelStore } from '../../map/voxel-store';
import { WalkMoves } from '../walk-moves';
import { EDITING_SHAPE } from '../walk-path';
import type { WalkAgent } from '../walk-rules';
import { Rehearsal } from './rehearsal';

/**
 * The moves of a walker that digs or builds, each priced on the unedited world. To a search it "stands" wherever it can
 * come to stand, in rock and in mid-air too.
 */
export class EditingMoves extends WalkMoves {
  override readonly shape = EDITING_SHAPE;
  readonly rehearsal = new Rehearsal(this.ground);
  /** The same walker, if it leaves the world as it is. */
  readonly unedited: WalkMoves;

  constructor(store: VoxelStore, agent: WalkAgent) {
    super(store, agent);
    this.unedited = new WalkMoves(store, { ...agent, dig: {}, build: undefined });
  }

  /** Nothing is dug or built at the far end of a link. */
  override takesLink(link: CellLink, backward: boolean, avoided?: PointSet): Verdict {
    return this.ground.footingAt(...link.to) > Footing.Stands ? NO : super.takesLink(link, backward, avoided);
  }

  override leastLinkCost(from: Place, to: Place): number {
    return this.ground.footingAt(...to) === Footing.Stands ? super.leastLinkCost(from, to) : Infinity;
  }

  /** A path begins where the agent stands as the world is. */
  override costOf(places: readonly Place[], avoided?: PointSet): number {
    return places.length > 0 && this.unedited.stands(...places[0]) === YES ? super.costOf(places, avoided) : Infinity;
  }

  override nearest(position: Point3, within?: number): Place | undefined {
    return this.unedited.nearest(position, within);
  }
}
