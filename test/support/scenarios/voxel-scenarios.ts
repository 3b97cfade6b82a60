import type { Oracle } from '../oracle/oracle';
import { cellsOfBox, lastCell } from '../oracle/space';
import { UNLOADED, type VoxelModel } from '../oracle/voxel-model';
import { times, type Random } from '../seeded';
import { Canvas } from './canvas';
import { CellStage } from './cell-stage';
import { drawAgent } from './draw-rules';
import { drawSkills, type Skills } from './draw-skills';
import { drawSteps, type Mix } from './draw-steps';
import { oracleFor, type Edit, type Scenario } from './scenario';

type Kind = 'walk' | 'fly';

const EVERY_OPTION: Mix = { queries: 10, variety: 1, edits: 0.5, fields: 0.15, sameStart: 0.3 };

/** Terraces with ledges, pits, ladders and pools. */
function paintGround(canvas: Canvas): void {
  const { random, size, max } = canvas;
  const columns = size[0] * size[2];
  canvas.fill([0, 0, 0], [max[0], 0, max[2]], 1);
  times(random.int(0, columns / 8 + 2), () => {
    const [x, y, z] = canvas.point();
    const far = [x + random.int(0, 4), Math.floor(y * random.pick([0.3, 0.3, 0.8])), z + random.int(0, 4)];
    canvas.fill([x, random.chance(0.2) ? far[1] : 0, z], far, random.pick([1, 1, 1, 1, 1, 3, 2, 0]));
  });
  times(random.int(0, columns / 20 + 1), () => {
    const [x, y, z] = canvas.point();
    canvas.fill([x, 1, z], [x + random.pick([0, 0, 2]), y, z], 4);
  });
  canvas.sprinkle(random.pick([0, 0.01, 0.06]), [1, 1, 2, 3, 4]);
}

function paintSpace(canvas: Canvas): void {
  const { random, max } = canvas;
  canvas.sprinkle(random.pick([0, 0.02, 0.1, 0.3]), [1]);
  canvas.sprinkle(random.pick([0, 0, 0.2]), [2, 2, 3]);
  canvas.blocks(random.int(0, canvas.volume / 300 + 1), 6, [1, 1, 2]);
  if (random.chance(0.4)) {
    const [x, y, z] = canvas.point();
    canvas.fill([x, 0, 0], [x, max[1], max[2]], 1);
    if (random.chance(0.5)) canvas.door([x, y, z], [x, y + random.int(0, 2), z + random.int(0, 2)]);
  }
}

function paint(random: Random, kind: Kind, size: number[]): Canvas {
  const canvas = new Canvas(random, size);
  (kind === 'walk' ? paintGround : paintSpace)(canvas);
  return canvas;
}

/** Puts a box of this size across a corner of chunks, near the origin or near the end of the coordinates. */
function drawOrigin(random: Random, size: number[]): number[] {
  const far = 2 ** 21 - 40;
  return size.map((side) => 16 * random.pick([0, 0, 1, -1, 5, far, -far]) - random.int(0, side));
}

const shiftedBy = (origin: number[], cell: number[]) => cell.map((value, axis) => value + origin[axis]);

function boxScenario(canvas: Canvas, kind: Kind, variety: number, links: number, mix: Mix, skills: Skills): Scenario {
  const { random, size } = canvas;
  const origin = random.chance(0.3) ? [0, 0, 0] : drawOrigin(random, size);
  const map = { kind: 'box' as const, origin, size, rows: canvas.rows() };
  const agent = drawAgent(random, kind, variety);
  drawSkills(random, agent.rules, skills);
  const doors = canvas.doors.map((door) => door.map((corner) => shiftedBy(origin, corner)));
  const stage = new CellStage(random, oracleFor(map, agent), origin, size, { links, moves: 0, doors });
  return { map, agent, steps: drawSteps(random, stage, mix) };
}

function smallSize(random: Random, kind: Kind, skills: Skills): number[] {
  // To a walker that digs and builds, every voxel is a place.
  if (skills === 'edits') return [random.int(3, 7), random.int(4, 6), random.int(1, 3)];
  return kind === 'walk' ? [random.int(3, 9), random.int(4, 9), random.int(1, 7)] : times(3, () => random.int(2, 6));
}

export function smallBoxScenario(random: Random, kind: Kind, skills: Skills = 'none'): Scenario {
  const canvas = paint(random, kind, smallSize(random, kind, skills));
  return boxScenario(canvas, kind, random.pick([0, 1, 1, 1, 1.5]), random.pick([0, 0.3]), EVERY_OPTION, skills);
}

/** Several chunks across, with huts that make one end of a search far dearer than the other. */
export function midBoxScenario(random: Random, kind: Kind, skills: Skills = 'none'): Scenario {
  const size =
    kind === 'walk'
      ? [random.int(30, 60), random.int(8, 20), random.int(30, 50)]
      : random.shuffled([random.int(24, 40), random.int(12, 20), random.int(6, 10)]);
  const canvas = paint(random, kind, size);
  times(random.int(1, 4), () => {
    const [x, y, z] = canvas.point().map((value) => value >> 1);
    const sides = size.map((side) => random.int(4, Math.max(4, side * 0.7)));
    canvas.hut([x, kind === 'walk' ? 0 : y, z], sides, random.chance(0.6));
  });
  const mix = { queries: 20, variety: random.pick([0, 0.3, 0.6]), edits: 0.15, fields: 0.015, sameStart: 0.92 };
  return boxScenario(canvas, kind, random.pick([0, 0, 0.5, 1]), random.pick([0, 0, 0, 0.3]), mix, skills);
}

/** A strip so long that a prepared walker's trips cross several patches, in a box or in chunks that come and go. */
export function stripScenario(random: Random, skills: Skills, isEndless: boolean): Scenario {
  const canvas = paint(
    random,
    'walk',
    random.pick([
      [120, 6, 5],
      [5, 6, 120],
      [70, 7, 10],
    ]),
  );
  const mix = { queries: 14, variety: 0.1, edits: 0.6, fields: 0, sameStart: 0.5 };
  const scenario = isEndless
    ? caveScenario(canvas, 'walk', random.pick([0, 0.5]), mix, skills)
    : boxScenario(canvas, 'walk', random.pick([0, 0.5]), random.pick([0, 0.3]), mix, skills);
  return { ...scenario, steps: ['prepare', ...scenario.steps] };
}

/** A cave in rock, across chunks that come and go. */
export function endlessScenario(random: Random, kind: Kind, isMidSized = false, skills: Skills = 'none'): Scenario {
  const size = isMidSized
    ? [random.int(20, 36), random.int(5, 8), random.int(12, 20)]
    : smallSize(random, kind, skills);
  const mix = isMidSized ? { queries: 16, variety: 0.3, edits: 0.2, fields: 0.02, sameStart: 0.85 } : EVERY_OPTION;
  return caveScenario(paint(random, kind, size), kind, random.pick(isMidSized ? [0, 0, 1] : [0, 1, 1, 1]), mix, skills);
}

function caveScenario(canvas: Canvas, kind: Kind, variety: number, mix: Mix, skills: Skills): Scenario {
  const { random, size } = canvas;
  const map = { kind: 'endless' as const };
  const agent = drawAgent(random, kind, variety);
  // Open rock would give the oracle whole chunks to search.
  delete agent.rules.costs?.[1];
  drawSkills(random, agent.rules, skills, 1);
  const stage = new EndlessStage(canvas, oracleFor(map, agent), drawOrigin(random, size));
  return { map, agent, steps: drawSteps(random, stage, mix, stage.firstLoads()) };
}

class EndlessStage extends CellStage {
  /** The chunks of the cave and of the rock right around it. */
  private readonly chunks: number[][];

  constructor(
    private readonly canvas: Canvas,
    oracle: Oracle,
    origin: number[],
  ) {
    super(canvas.random, oracle, origin, canvas.size, { links: canvas.random.pick([0, 0.3]), moves: 0 });
    this.chunks = cellsOfBox(
      this.min.map((low) => (low - 1) >> 4),
      this.max.map((high) => (high + 1) >> 4),
    );
  }

  firstLoads(): Edit[] {
    const share = this.random.pick([1, 1, 0.85, 0.7]);
    return this.chunks.filter(() => this.random.chance(share)).map((chunk) => this.load(chunk));
  }

  override edits(): Edit[] {
    const { random } = this;
    const chunk = random.pick(this.chunks);
    if (random.chance(0.1)) return this.isLoaded(chunk.map((index) => index * 16)) ? [['unloadChunk', chunk]] : [];
    if (random.chance(0.002)) return [['loadChunk', chunk]];
    if (random.chance(0.3)) return [this.load(chunk)];
    return super.edits().filter((edit) => voxelsOf(edit).every((voxel) => this.isLoaded(voxel)));
  }

  private isLoaded(voxel: number[]): boolean {
    return (this.oracle.model as VoxelModel).terrainAt(voxel) !== UNLOADED;
  }

  private load(chunk: number[]): Edit {
    const origin = chunk.map((index, axis) => Math.max(index * 16, this.min[axis]));
    const size = chunk.map((index, axis) => Math.min(index * 16 + 15, this.max[axis]) - origin[axis] + 1);
    const onCanvas = origin.map((low, axis) => low - this.min[axis]);
    const rows = size.every((side) => side > 0) ? this.canvas.rows(onCanvas, lastCell(onCanvas, size)) : [];
    return ['loadChunk', chunk, { origin, size, rows }];
  }
}

function voxelsOf([method, ...parameters]: Edit): number[][] {
  const [a, b] = parameters as number[][];
  if (method === 'set') return [a];
  if (method === 'fill') return cellsOfBox(a, b);
  return method === 'write' ? cellsOfBox(a, lastCell(a, b)) : [a, b];
}
