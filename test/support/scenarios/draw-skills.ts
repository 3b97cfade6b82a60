import { terrainCost, type Costs } from '../oracle/space';
import { costsWithClimb, type WalkRules } from '../oracle/walk-space';
import type { Random } from '../seeded';
import { sometimes } from './draw-rules';

/** What a walker may do besides walking: nothing, the further moves, or digging and building as well. */
export type Skills = 'none' | 'moves' | 'edits';

const KINDS = ['walk', 'step-up', 'drop', 'climb', 'jump', 'link'];

/** Adds rules that agree with those that a walker has. @param rock a terrain that is never dug */
export function drawSkills(random: Random, rules: WalkRules, skills: Skills, rock?: number): void {
  if (skills === 'none') return;
  // Slabs and fences have to be solid.
  for (const terrain of [2, 3]) if (random.chance(0.5)) delete rules.costs?.[terrain];
  const isSolid = (terrain: number) => terrainCost(costsWithClimb(rules), terrain) === Infinity;
  const solids = [1, 2, 3, 4, 255].filter(isSolid);
  const some = <Key>(keys: Key[], values: number[]): Costs =>
    Object.fromEntries(keys.filter(() => random.chance(0.7)).map((key) => [key, random.pick(values)]));
  const flatCosts = [0, 0.3, 1, 1, 2, 5, 40];
  Object.assign(
    rules,
    sometimes<WalkRules>(random, {
      jump: [0.5, random.pick([1, 1, 2, 3, 8])],
      heights: [0.5, some(solids, [1 / 16, 0.5, 0.5, 15 / 16, 1, 1.5])],
      dive: [0.5, some(rules.climb ?? [], [0, 1, 5, 256])],
      diagonalSteps: [0.4, true],
      moveCosts: [0.4, some(KINDS, flatCosts)],
    }),
  );
  if (rules.heights && random.chance(0.6)) rules.height = random.pick([0.3, 0.9, 1.5, 1.8, 1.8]);
  if (rules.heights && random.chance(0.6)) rules.stepUp = random.pick([0.1, 0.6, 1.25, 1.25, 1.5]);
  if (skills === 'moves') return;

  const leavesAir = !isSolid(0) && !rules.climb?.includes(0);
  if (leavesAir && random.chance(0.7))
    rules.dig = some(
      solids.filter((terrain) => terrain !== rock),
      flatCosts,
    );
  const terrain = solids.find((solid) => rules.floorCosts?.[solid] !== Infinity && (rules.heights?.[solid] ?? 1) === 1);
  if (terrain !== undefined && (!rules.dig || random.chance(0.6)))
    rules.build = { cost: random.pick(flatCosts), terrain };
}
