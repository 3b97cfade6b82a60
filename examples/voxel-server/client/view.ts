import {
  BoxGeometry,
  EdgesGeometry,
  Fog,
  LineBasicMaterial,
  LineSegments,
  Raycaster,
  Scene,
  Vector2,
  type WebGLRenderer,
} from 'three';
import type { Point3 } from 'wayvox';
import { Block, isPlant } from '../shared/blocks';
import { REACH, type PlayerState, type Tool, type Update, type Welcome } from '../shared/protocol';
import { distance } from '../shared/vectors';
import { ChaseCamera } from './chase-camera';
import { Figure } from './figure';
import { buildMob } from './models';
import { HAZE } from './palette';
import { PathsView } from './paths-view';
import { PlayerFigure } from './player-figure';
import { raycast } from './raycast';
import { TerrainView } from './terrain-view';
import { Voxels } from './voxels';

/** A figure this near to the camera would fill the window, so it is not drawn. */
const TOO_CLOSE = 4;

/** The three.js scene: everything that the server has told of, as one player sees it. */
export class View {
  readonly camera = new ChaseCamera();
  readonly terrain: TerrainView;
  readonly paths: PathsView;
  readonly #voxels: Voxels;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #cursor = new LineSegments(new EdgesGeometry(new BoxGeometry(1.02, 1.02, 1.02)), new LineBasicMaterial());
  readonly #me: PlayerFigure;
  readonly #players = new Map<number, PlayerFigure>();
  readonly #mobs: Figure[];

  constructor(renderer: WebGLRenderer, { playerId, size, mobs, routes }: Welcome) {
    this.#voxels = new Voxels(size);
    this.terrain = new TerrainView(this.#voxels);
    this.paths = new PathsView(mobs);
    this.paths.follow(routes);
    this.#mobs = mobs.map((name) => new Figure(buildMob(name)));
    this.#me = new PlayerFigure(playerId, false);
    this.#players.set(playerId, this.#me);
    this.#scene.add(this.terrain, this.paths, this.#cursor, this.#me, ...this.#mobs);
    this.#scene.background = HAZE;
    this.#scene.fog = new Fog(HAZE, 45, 135);
    this.#renderer = renderer;
    this.#fitWindow();
    addEventListener('resize', () => this.#fitWindow());
  }

  apply({ edits, mobs, routes, players }: Update): void {
    for (const edit of edits) this.terrain.edit(edit);
    mobs.forEach(([x, y, z], id) => this.#mobs[id].moveTo([x, y, z]));
    this.paths.follow(routes, mobs);
    this.#movePlayers(players);
  }

  /** The voxel that a tool would change under a pixel of the window. */
  pick(pixel: Vector2, tool: Tool): Point3 | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * pixel.x) / innerWidth - 1, 1 - (2 * pixel.y) / innerHeight), this.camera);
    const isDrawn = (block: number, voxel: Point3): boolean =>
      block === Block.leaves ? !this.terrain.cutaway.hides(voxel) : block !== Block.air && !isPlant(block);
    const hit = raycast(this.#voxels, caster.ray, this.camera.far, isDrawn);
    return tool === 'dig' ? hit?.voxel : hit?.before;
  }

  draw(seconds: number, cursor: Point3 | undefined): void {
    if (this.#renderer.getContext().isContextLost()) return;
    this.terrain.refresh();
    const figures = [...this.#mobs, ...this.#players.values()];
    for (const figure of figures) figure.animate(seconds, this.#voxels);
    if (this.paths.visible) this.paths.redraw(this.#mobs.map((mob) => mob.position));
    this.camera.follow(this.#me.position, this.#voxels);
    this.terrain.cutaway.aim(this.#me.position, this.camera.position);
    for (const figure of figures) figure.visible = figure.position.distanceTo(this.camera.position) > TOO_CLOSE;
    this.#placeCursor(cursor);
    this.#renderer.render(this.#scene, this.camera);
  }

  #placeCursor(voxel: Point3 | undefined): void {
    this.#cursor.visible = voxel !== undefined;
    if (!voxel) return;
    this.#cursor.position.set(...voxel).addScalar(0.5);
    this.#cursor.material.color.set(distance(voxel, this.#me.position.toArray()) <= REACH ? '#ffffff' : '#ff4040');
  }

  #movePlayers(players: PlayerState[]): void {
    for (const { id, position } of players) {
      const figure = this.#players.get(id) ?? new PlayerFigure(id, true);
      if (!figure.parent) this.#scene.add(figure);
      this.#players.set(id, figure);
      figure.moveTo(position);
    }
    for (const [id, figure] of this.#players) {
      if (players.some((player) => player.id === id)) continue;
      figure.leave();
      this.#players.delete(id);
    }
  }

  #fitWindow(): void {
    this.#renderer.setDrawingBufferSize(innerWidth, innerHeight, Math.min(devicePixelRatio, 2));
    this.camera.aspect = innerWidth / innerHeight;
    this.camera.updateProjectionMatrix();
  }
}
