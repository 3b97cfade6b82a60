import type { Wayvox } from '../built-package';
import { Random } from '../generators/random';
import type { Cell, Query } from '../harness/query';
import type { Contender } from '../harness/race';
import { paired } from '../harness/release';
import { printNote, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { gridMaps, type GridMap } from '../inputs/grid-maps';
import { reachable } from '../inputs/reference';
import { asking, gridFinder, usingBoth, type Answer } from '../solvers/wayvox';

type Ask = (finder: Wayvox.GridFinder, query: Query<Cell>) => Answer;

const AVOIDED_CELLS = 50;

export function run(settings: Settings): void {
  printNote('Each ratio is over the queries that still have a path with that option.');
  const maps = gridMaps(settings).map((map) => ({ ...map, queries: spread(map.queries, settings.some) }));
  const board = raceOn(maps, settings, (map) => {
    const { cells, queries } = map;
    const random = new Random(3);
    const plain = gridFinder(cells);
    const anywhere = avoiding(queries, () => () => cells.randomOpenCell(random));
    const alongTheWay = avoiding(queries, ({ start, goal }) => {
      const { points } = plain.findPath(start, goal);
      return () => nudge(random.pick(points), random);
    });
    return {
      plain: [usingBoth(() => gridFinder(cells)), queries],
      near: variant(map, (finder, { start, goal }) => finder.findPath(start, { near: goal, within: 3 })),
      'avoid anywhere': variant(map, anywhere),
      'avoid along the way': variant(map, alongTheWay),
      'size 2': variant(map, (finder, { start, goal }) => finder.findPath(start, goal), { size: 2 }),
      closest: variant(map, (finder, { start, goal }) => finder.findPath(start, goal, { closest: true })),
    };
  });
  const variants = ['near', 'avoid anywhere', 'avoid along the way', 'size 2', 'closest'] as const;
  const targets = variants.map((name) => board.speedup(name, 'plain', { atLeast: 0.5 }));
  printTargets(board.maps, targets);
}

function variant({ cells, queries }: GridMap, ask: Ask, rules: Wayvox.GridRules = {}): Contender<Cell> {
  const reference = gridFinder(cells, { ...rules, engine: 'js' });
  const repriced = queries.map((query) => ({ ...query, cost: ask(reference, query).cost, published: false }));
  const solver = paired(() => {
    const finder = gridFinder(cells, rules);
    return asking<Cell>((query) => ask(finder, query));
  });
  return [solver, reachable(repriced)];
}

/** Gives every query cells of its own to avoid, drawn in advance. */
function avoiding(queries: readonly Query<Cell>[], drawerFor: (query: Query<Cell>) => () => Cell): Ask {
  const avoided = new Map(queries.map((query) => [query.id, Array.from({ length: AVOIDED_CELLS }, drawerFor(query))]));
  return (finder, { id, start, goal }) => finder.findPath(start, goal, { avoid: avoided.get(id) });
}

function nudge([x, y]: Cell, random: Random): Cell {
  return [x + random.between(-8, 8), y + random.between(-8, 8)];
}
