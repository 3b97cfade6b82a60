// What the kernel asks of the host. The first may call back into the kernel to write rows.

/** Writes the rows of a tile for one gait, unless it has already. */
export declare function readCrowdTile(gait: i32, tile: i32): void;
/** The tile that adjoins this one along an axis. */
export declare function crowdTileAfter(tile: i32, axis: i32): i32;
/** Whether a place is part of a guide's goal. */
export declare function isCrowdGoal(guide: usize, place: i32): bool;
/** Tells that an agent's guide may no longer lead it well, or that one without a guide was pushed. */
export declare function noteStray(agent: usize): void;
