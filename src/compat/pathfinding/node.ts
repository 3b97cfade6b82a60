/** One cell of a grid. It is plain data: write to `walkable`, and the next search obeys. */
export interface Node {
  x: number;
  y: number;
  walkable: boolean;
}

/** Makes a node, walkable by default. */
export const Node = function Node(this: Node, x: number, y: number, walkable = true): void {
  this.x = x;
  this.y = y;
  this.walkable = walkable;
} as unknown as new (x: number, y: number, walkable?: boolean) => Node;
