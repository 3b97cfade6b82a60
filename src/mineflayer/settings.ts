import type { WalkRules } from '../voxel/walk/walk-rules';
import type { Movements } from './bot-types';
import { HandOver } from './hand-over';
import { Terrain } from './world/palette';

const PLAYER_HEIGHT = 1.8;
const HIGHEST_HOP = 1.2;
const MAX_DROP = 256;
/** A search from the goal's end tries a dive from every height into each block of water, so "infinite" has to end. */
const LONGEST_DIVE = 64;
const MAX_PRICE = 10_000;
/** The controller swims upward whenever it is in water, so a path makes for the surface. */
const DEPTHS_FACTOR = 4;
/** Twice a plain step, for the wait. */
const SHUT_DOOR_COST = 2;
/** By default a bridge costs just as much as a swim or a short jump. This breaks the tie, to save blocks. */
const THRIFT = 0.01;
/** The plug-in calls these as the original search does, so they may be overridden. */
const HONOURED = /^(constructor|countScaffoldingItems|getScaffoldingItem|(update|clear)CollisionIndex|exclusion\w+)$/;

/** Hands over unless all that these `Movements` say is in their settings. */
export function checkMovements(movements: Movements): void {
  const chain: object[] = [];
  for (let at: object = movements; at && at !== Object.prototype; at = Object.getPrototypeOf(at) as object)
    chain.push(at);
  const base = chain.pop() as object;
  if (base.constructor.name !== 'Movements') throw new HandOver('the movements are of a custom class');
  const isOverridden = (name: string): boolean => !HONOURED.test(name) && chain.some((at) => Object.hasOwn(at, name));
  const custom = Object.getOwnPropertyNames(base).find(isOverridden);
  if (custom) throw new HandOver(`the movements have their own ${custom}`);
  for (const name of ['digCost', 'placeCost', 'liquidCost', 'entityCost'] as const) {
    if (!(movements[name] >= 0)) throw new HandOver(`${name} is ${movements[name]}`);
  }
  if (Number.isNaN(Number(movements.maxDropDown))) throw new HandOver(`maxDropDown is ${movements.maxDropDown}`);
}

/** The widest gap that the controller jumps. */
export function widestGap({ allowParkour, allowSprinting }: Movements): number {
  return allowParkour ? (allowSprinting ? 3 : 1) : 0;
}

/** The rules of a bot, but for those of its palette. */
export function walkRules(movements: Movements, jump: number, builds: boolean): WalkRules {
  // `maxDropDown` counts down to the block that is landed on, one more than the fall. Into water it counts the fall.
  const fall = (depth: number): number => Math.min(Math.max(Math.floor(depth), 1), MAX_DROP);
  const water = 1 + Math.min(movements.liquidCost, MAX_PRICE);
  return {
    costs: {
      [Terrain.Water]: water,
      [Terrain.Depths]: water * DEPTHS_FACTOR,
      [Terrain.OpenDoor]: 1,
      [Terrain.ShutDoor]: SHUT_DOOR_COST,
    },
    height: PLAYER_HEIGHT,
    stepUp: HIGHEST_HOP,
    drop: fall(movements.maxDropDown - 1),
    climb: [Terrain.Water, Terrain.Depths, Terrain.Ladder],
    dive: { [Terrain.Water]: fall(movements.infiniteLiquidDropdownDistance ? LONGEST_DIVE : movements.maxDropDown) },
    diagonalSteps: true,
    jump,
    build: builds ? { cost: Math.min(movements.placeCost, MAX_PRICE) + THRIFT, terrain: Terrain.Scaffold } : undefined,
  };
}
