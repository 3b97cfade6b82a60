import { distanceBetween } from './space';

export interface Arc {
  to: number;
  cost?: number;
  terrain: number;
}

/** Edits have the names and arguments of `WaypointGraph`'s. */
export class GraphModel {
  private readonly waypoints = new Map<number, { position: number[]; arcs: Arc[] }>();
  private nextId = 0;

  ids(): number[] {
    return [...this.waypoints.keys()];
  }

  has(id: number): boolean {
    return this.waypoints.has(id);
  }

  waypoint(id: number): { position: number[]; arcs: Arc[] } {
    const waypoint = this.waypoints.get(id);
    if (!waypoint) throw new Error(`the model has no waypoint ${id}`);
    return waypoint;
  }

  add(position: number[]): number {
    this.waypoints.set(this.nextId, { position, arcs: [] });
    return this.nextId++;
  }

  move(id: number, position: number[]): void {
    this.waypoint(id).position = position;
  }

  remove(id: number): void {
    for (const other of this.ids()) this.unlink(id, other);
    this.waypoints.delete(id);
  }

  link(a: number, b: number, options: { cost?: number; oneWay?: boolean; terrain?: number } = {}): void {
    const { cost, oneWay, terrain = 0 } = options;
    const [from, to] = [this.waypoint(a), this.waypoint(b)];
    from.arcs.push({ to: b, cost, terrain });
    if (!oneWay) to.arcs.push({ to: a, cost, terrain });
  }

  unlink(a: number, b: number): void {
    this.waypoint(a).arcs = this.waypoint(a).arcs.filter((arc) => arc.to !== b);
    this.waypoint(b).arcs = this.waypoint(b).arcs.filter((arc) => arc.to !== a);
  }

  setTerrain(a: number, b: number, terrain: number): void {
    const arcs = this.arcsBetween(a, b);
    if (arcs.length === 0) throw new Error(`the model has no link between ${a} and ${b}`);
    for (const arc of arcs) arc.terrain = terrain;
  }

  linkInRange(range: number): void {
    for (const [a, { position }] of this.waypoints) {
      for (const [b, other] of this.waypoints) {
        if (a >= b || distanceBetween(position, other.position) > range) continue;
        if (this.arcsBetween(a, b).length === 0) this.link(a, b);
      }
    }
  }

  private arcsBetween(a: number, b: number): Arc[] {
    const arcs = (from: number, to: number) => this.waypoint(from).arcs.filter((arc) => arc.to === to);
    return [...arcs(a, b), ...arcs(b, a)];
  }
}
