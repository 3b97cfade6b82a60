export type MobName = 'zombie' | 'spider' | 'golem' | 'bat' | 'ghost';

/** The highest step up, the deepest drop and the widest gap, in voxels. */
interface Legs {
  readonly stepUp: number;
  readonly drop: number;
  readonly jump: number;
  readonly climbsLadders: boolean;
}

export interface MobKind {
  readonly name: MobName;
  readonly count: number;
  readonly width: number;
  readonly height: number;
  /** Voxels a second. */
  readonly speed: number;
  /** A kind without legs flies. */
  readonly legs?: Legs;
}

export const MOB_KINDS: readonly MobKind[] = [
  {
    name: 'zombie',
    count: 130,
    width: 1,
    height: 2,
    speed: 2,
    legs: { stepUp: 1, drop: 3, jump: 2, climbsLadders: true },
  },
  {
    name: 'spider',
    count: 50,
    width: 2,
    height: 1,
    speed: 2.8,
    legs: { stepUp: 2, drop: 8, jump: 3, climbsLadders: false },
  },
  {
    name: 'golem',
    count: 20,
    width: 2,
    height: 3,
    speed: 1.4,
    legs: { stepUp: 1, drop: 2, jump: 0, climbsLadders: false },
  },
  { name: 'bat', count: 85, width: 1, height: 1, speed: 3.2 },
  { name: 'ghost', count: 15, width: 2, height: 2, speed: 1.6 },
];
