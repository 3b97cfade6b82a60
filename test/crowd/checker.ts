// Watches a crowd from outside. It knows the rules only through the oracle, and shares no code with the crowd.
import { ensure } from '../support/checks/ensure';
import type { Oracle } from '../support/oracle/oracle';
import { cellsOfBox, lastCell, samePoint, YES, type Point } from '../support/oracle/space';

export interface Watched {
  readonly position: Point;
  readonly previous: Point;
  readonly progress: number;
  readonly status: string;
  readonly stepsPerMove: number;
  readonly goal: unknown;
  readonly hold: boolean;
}

interface Track {
  oracle: Oracle;
  position: Point;
  status: string;
  /** The steps since its last move began. */
  sinceMove: number;
}

interface Stride {
  from: Point;
  to: Point;
  oracle: Oracle;
}

export class CrowdChecker {
  readonly tracks = new Map<Watched, Track>();
  moves = 0;

  constructor(private readonly crowd: { step(budget?: object): void; at(point: never): unknown }) {}

  watch(agent: Watched, oracle: Oracle): void {
    this.tracks.set(agent, { oracle, position: agent.position, status: 'waiting', sinceMove: Infinity });
  }

  /** Whether a new agent would fit. */
  isFree(oracle: Oracle, place: Point): boolean {
    const taken = new Set(
      [...this.tracks.values()].flatMap((track) => cellsOf(track.oracle, track.position).map(String)),
    );
    return cellsOf(oracle, place).every((cell) => !taken.has(String(cell)));
  }

  /** Takes a step and checks it. Returns how many agents moved. */
  step(budget?: object): number {
    this.crowd.step(budget);
    const strides: Stride[] = [];
    const covered = new Set<string>();
    for (const [agent, track] of this.tracks) {
      const stride = { from: track.position, to: agent.position, oracle: track.oracle };
      checkAgent(agent, track, stride);
      if (!samePoint(stride.from, stride.to)) strides.push(stride);
      for (const cell of cellsOf(track.oracle, stride.to)) {
        ensure(!covered.has(String(cell)), 'no two bodies overlap', { cell });
        ensure(this.crowd.at(cell as never) === agent, '`at` gives the agent that covers a cell', { cell });
        covered.add(String(cell));
      }
    }
    checkPassing(strides);
    this.moves += strides.length;
    return strides.length;
  }
}

function checkAgent(agent: Watched, track: Track, { from, to, oracle }: Stride): void {
  const space = oracle.space();
  const { status, previous, progress } = agent;
  const facts = { from, to, status, previous, progress };
  const stands = space.stands(from) === YES;
  ensure(stands === (status !== 'blocked'), "an agent is 'blocked' just when it is buried", facts);
  track.sinceMove++;
  if (samePoint(from, to)) {
    const isMidMove = track.sinceMove < agent.stepsPerMove;
    ensure(isMidMove || (samePoint(previous, to) && progress === 1), 'one that waits is drawn still', facts);
    ensure(isMidMove || status !== 'moving', "one that waits is not 'moving'", facts);
  } else {
    const isLegal = stands && space.moves(from).some((move) => move.legal === YES && samePoint(move.to, to));
    ensure(isLegal, 'every move is legal', facts);
    ensure(track.sinceMove >= agent.stepsPerMove, 'a slow agent keeps its pace', facts);
    ensure(samePoint(previous, from) && progress === 1 / agent.stepsPerMove, 'a move is drawn from its start', facts);
    ensure(!(agent.hold && agent.goal === undefined), 'one that holds without a goal stays', facts);
    track.sinceMove = 0;
  }
  track.position = to;
  track.status = status;
}

/** No cell of one body may swap with a cell of another, or meet it halfway along a diagonal. */
function checkPassing(strides: Stride[]): void {
  const passages = new Map<string, Stride>();
  for (const stride of strides) {
    const { from, to, oracle } = stride;
    const isStep = oracle
      .space()
      .moves(from)
      .every((move) => !move.isLink || !samePoint(move.to, to));
    const ends = cellsOf(oracle, to);
    cellsOf(oracle, from).forEach((start, index) => {
      const [a, b] = [[start].flat(), [ends[index]].flat()];
      const keys = [`between ${[String(a), String(b)].sort()}`];
      if (isStep && a.every((value, axis) => Math.abs(value - b[axis]) <= 1)) {
        keys.push(`through ${a.map((value, axis) => value + b[axis])}`);
      }
      for (const key of keys) {
        const other = passages.get(key) ?? stride;
        ensure(other === stride, 'no two agents swap or cross', { key, from, to, other: [other.from, other.to] });
        passages.set(key, stride);
      }
    });
  }
}

function cellsOf({ agent: { kind, rules } }: Oracle, place: Point): Point[] {
  if (typeof place === 'number') return [place];
  const { size = 1, width = 1, height = kind === 'walk' ? 2 : 1 } = rules as Record<string, number>;
  return cellsOfBox(place, lastCell(place, place.length === 2 ? [size, size] : [width, Math.ceil(height), width]));
}
