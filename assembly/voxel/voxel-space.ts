import { List } from '../core/memory';
import { leastGap } from '../core/search/areas';
import { Link, nextLink } from '../cells/links';
import { BY_LINK } from '../core/search/nodes';
import { Search } from '../core/search/search';
import { Stop } from '../core/search/state';
import { FITS, MAY_FIT, voxelPlaceAt, Voxels } from './chunks';

/** The places and links of a flyer. */
@unmanaged
export class VoxelSpace {
  @inline gapAt(areas: List, x: i32, y: i32, z: i32): f64 {
    return leastGap(areas, x, y, z);
  }

  gap(areas: List, place: u32): f64 {
    return leastGap(areas, Voxels.x(place), Voxels.y(place), Voxels.z(place));
  }

  locate(place: u32, stop: Stop): void {
    stop.x = Voxels.x(place);
    stop.y = Voxels.y(place);
    stop.z = Voxels.z(place);
  }

  offerLinks<Space>(search: Search<Space>, place: u32, cost: f64): void {
    for (let at: usize = 0; (at = nextLink(at, Voxels.x(place), Voxels.y(place), Voxels.z(place), search.backward));) {
      const link = changetype<Link>(at);
      const far = voxelPlaceAt(link.x, link.y, link.z);
      const flags: u32 = load<u8>(Voxels.flags(far));
      if (flags & FITS) search.offer(place, far, cost + link.cost, BY_LINK);
      else if (flags & MAY_FIT) search.undecided = true;
    }
  }
}
