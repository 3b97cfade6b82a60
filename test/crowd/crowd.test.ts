import { describe, expect, it } from 'vitest';
import { Crowd, type Agent } from '../../src/crowd/index';
import { AnyAngleFinder, GraphFinder, Grid, GridFinder, WaypointGraph, type Point2 } from '../../src/index';
import { engines } from '../support/engines';
import { times } from '../support/seeded';
import { Stage } from './stage';

describe.each(engines)('on %s', (engine) => {
  it('an agent waits for a way, sets out when one opens, and stays while it is buried', () => {
    const stage = new Stage(engine, ['a.#.A']);
    const { a } = stage.agents;
    const after = (steps: number) => (stage.run(steps), [a.position[0], a.status]);
    expect(after(2)).toEqual([0, 'unreachable']);
    stage.edit('set', [2, 0], 0);
    expect(after(1)).toEqual([1, 'moving']);
    stage.edit('set', [1, 0], 1);
    expect(after(2)).toEqual([1, 'blocked']);
    stage.edit('set', [1, 0], 0);
    expect(after(3)).toEqual([4, 'arrived']);
  });

  it('an agent that must see its goal follows edits far from itself', () => {
    const stage = new Stage(
      engine,
      times(3, () => '.'.repeat(30)),
    );
    const archer = stage.add([2, 1], { goal: { near: [28, 1], within: 27, visible: true } });
    expect(stage.run(3)).toBe(0);
    stage.edit('set', [27, 1], 1);
    expect(stage.stepsToArrive()).toBeGreaterThan(20);
    expect((archer.finder as GridFinder).canSee(archer.position, [28, 1])).toBe(true);
  });

  it('an agent arrives when its waypoint is moved into its goal, and not once it is moved out', () => {
    const graph = WaypointGraph.from({ dimensions: 2, positions: [0, 0] });
    const crowd = new Crowd(new GraphFinder(graph, { engine }));
    const agent = crowd.add(0, { goal: { near: [9, 0], within: 1 } });
    const statusAt = (x: number) => (graph.move(0, [x, 0]), crowd.step(), agent.status);
    expect([1, 9, 5].map(statusAt)).toEqual(['unreachable', 'arrived', 'unreachable']);
  });

  it('a slow agent is drawn a third of a move further at each step', () => {
    const stage = new Stage(engine, ['a.A']);
    const { a } = stage.agents;
    a.stepsPerMove = 3;
    const drawn = times(7, () => (stage.run(1), a.previous[0] + a.progress * (a.position[0] - a.previous[0])));
    expect(drawn.map((x) => Math.round(3 * x))).toEqual([1, 2, 3, 4, 5, 6, 6]);
  });

  it('with no time to plan, agents wait their turn and all arrive in the end', () => {
    const stage = new Stage(
      engine,
      times(12, () => '.'.repeat(20)),
    );
    const agents = times(12, (y) => stage.add([0, y], { goal: [19, 11 - y] }));
    stage.checker.step({ ms: 0 });
    expect(agents.filter(({ status }) => status === 'waiting').length).toBeGreaterThan(10);
    times(150, () => stage.checker.step({ ms: 0 }));
    expect(agents.map(({ position }) => position)).toEqual(agents.map(({ goal }) => goal));
  });

  it("an agent goes by its own finder's view of the map", () => {
    const crowd = new Crowd(new GridFinder(Grid.from(['.#.', '...']), { engine }));
    const scout = crowd.add([0, 0], { goal: [2, 0], finder: new GridFinder(new Grid(3, 2), { engine }) });
    crowd.step();
    expect([scout.position, crowd.at([1, 0]), crowd.engine]).toEqual([[1, 0], scout, engine]);
  });

  it('needs memory for the ways that agents go, and not for the map', () => {
    const crowd = new Crowd(new GridFinder(new Grid(2048, 2048), { engine }));
    const agents = times(1000, (i) => crowd.add([2 * i, 2 * i], { goal: [2 * i + 9, 2 * i] }));
    // A field for each would take 16 GiB, where a crowd may hold 2.
    times(9, () => crowd.step());
    expect(agents.filter(({ status }) => status !== 'arrived')).toEqual([]);
  });
});

describe('a crowd', () => {
  function pair(): { crowd: Crowd<Point2>; agent: Agent<Point2> } {
    const crowd = new Crowd<Point2>(new GridFinder(Grid.from(['...#'])));
    return { crowd, agent: crowd.add([0, 0], { goal: [2, 0] }) };
  }

  it('forgets a removed agent, which can still be read', () => {
    const { crowd, agent } = pair();
    crowd.step();
    expect([crowd.remove(agent), crowd.remove(agent), crowd.size, crowd.at([1, 0])]).toEqual([
      true,
      false,
      0,
      undefined,
    ]);
    crowd.add([2, 0]);
    crowd.step();
    expect(agent.position).toEqual([1, 0]);
    expect(() => (agent.goal = [0, 0])).toThrow('has been removed');
  });

  type Misuse = (given: ReturnType<typeof pair>) => unknown;
  const graph = new GraphFinder(WaypointGraph.from({ dimensions: 2, positions: [0, 0] }));
  it.each<[string, Misuse]>([
    ['it cannot stand there', ({ crowd }) => crowd.add([3, 0])],
    ['it would overlap the one at [0, 0]', ({ crowd }) => crowd.add([0, 0])],
    ['outside the 4×1 grid', ({ crowd }) => crowd.add([1, 0], { goal: [9, 0] })],
    ['unknown option "speed"', ({ crowd }) => crowd.add([1, 0], { speed: 2 } as never)],
    [
      'is on a 5×1 grid; expected a 4×1 grid',
      ({ crowd }) => crowd.add([1, 0], { finder: new GridFinder(new Grid(5, 1)) }),
    ],
    ['is on a graph', ({ crowd }) => crowd.add([1, 0], { finder: graph as never })],
    ['stepsPerMove', ({ agent }) => (agent.stepsPerMove = 0.5)],
    ['priority', ({ agent }) => (agent.priority = NaN)],
    ['outside the 4×1 grid', ({ agent }) => (agent.goal = [0, 7])],
    ['ms', ({ crowd }) => crowd.step({ ms: -1 })],
    ['not an AnyAngleFinder', () => new Crowd(new AnyAngleFinder(new Grid(2, 2)) as never)],
  ])('says "%s", and goes on as before', (message, misuse) => {
    const given = pair();
    expect(() => misuse(given)).toThrow(message);
    times(2, () => given.crowd.step());
    expect([...given.crowd].map(({ position, status }) => [position, status])).toEqual([[[2, 0], 'arrived']]);
  });
});
