// What a walker's moves cost. The host's `priceOf` adds up the same parts in the same order.

import { lengthOf } from '../../cells/metric';
import { Cells, VALUE_SHIFT } from './cells';
import { Stance, terrainAt } from './ground';
import { Footing, movePriceOf, rules, SIXTEENTHS, terrainOf, Trait, WalkMove } from './rules';

export function priceOf(from: Stance, to: Stance, move: WalkMove): f64 {
  const dx = abs(to.x - from.x);
  const dz = abs(to.z - from.z);
  const rise = <f64>abs(to.feet - from.feet) / SIXTEENTHS;
  let length = (rise + dx + dz + i32(move == WalkMove.Jump)) * lengthOf(0);
  if (dx + dz == 0) length = max(rise, 1) * lengthOf(0);
  else if (dx > 0 && dz > 0) length = lengthOf(1) + rise * lengthOf(0);
  let price = length * (rules.onlyWeight != 0 ? rules.onlyWeight : weightOf(to)) + movePriceOf(move);
  if (rules.digs && (to.footing != Footing.Stands || to.head != from.head)) price = withDigging(price, from, to);
  const isTower = move == WalkMove.StepUp && dx + dz == 0;
  return to.footing == Footing.Built || isTower ? price + rules.buildPrice : price;
}

/** The weight of a place, once the solids in the body's way have become terrain 0. */
function weightOf(stance: Stance): f64 {
  const y = stance.y;
  let cost: f64 = 0;
  let floorCost: f64 = Infinity;
  let lowest: u32 = 0;
  for (let z = stance.z; z < stance.z + rules.width; z++) {
    for (let x = stance.x; x < stance.x + rules.width; x++) {
      const cell = Cells.addressOf(x, y, z);
      const floor = terrainOf(Cells.above(cell, x, y, z, -1) >> VALUE_SHIFT).floorCost;
      if (floor < floorCost) floorCost = floor;
      lowest |= load<u16>(cell);
      for (let dy = stance.head - y; dy >= 0; dy--) {
        const voxel = Cells.above(cell, x, y, z, dy);
        const own = terrainOf(voxel & (Trait.Solid | Trait.Missing) ? 0 : voxel >> VALUE_SHIFT).cost;
        if (own > cost) cost = own;
      }
    }
  }
  if (!(lowest & Trait.Climbable)) cost *= stance.footing == Footing.Built ? rules.builtFloorCost : floorCost;
  const weight = cost * rules.weightPerCost;
  return rules.hasWholeWeights ? nearest(weight) : <f32>weight;
}

/** Adds the solids over the body's head, and then those of the column that it enters. An open voxel's price is 0. */
function withDigging(price: f64, from: Stance, to: Stance): f64 {
  const width = rules.width;
  const head = max(from.head, to.head);
  for (let y = head; y > from.head; y--) {
    for (let z = from.z; z < from.z + width; z++) {
      for (let x = from.x; x < from.x + width; x++) price += terrainAt(x, y, z).digPrice;
    }
  }
  for (let y = head; y >= to.y; y--) {
    for (let z = to.z; z < to.z + width; z++) {
      for (let x = to.x; x < to.x + width; x++) {
        if (y < from.y || <u32>(x - from.x) >= <u32>width || <u32>(z - from.z) >= <u32>width)
          price += terrainAt(x, y, z).digPrice;
      }
    }
  }
  return price;
}
