import { CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace } from 'three';
import { Figure } from './figure';
import { buildPlayer } from './models';
import { playerColor } from './palette';

const [TAG_WIDTH, TAG_HEIGHT] = [192, 48];
/** The tag's height, as a share of its distance from the camera. */
const TAG_SCALE = 0.028;

export function playerName(id: number): string {
  return `player ${id + 1}`;
}

/** A player, in a colour of their own. */
export class PlayerFigure extends Figure {
  readonly #tag: Sprite | undefined;

  /** @param isTagged whether the name floats overhead */
  constructor(id: number, isTagged: boolean) {
    super(buildPlayer(playerColor(id)));
    if (isTagged) this.add((this.#tag = makeTag(playerName(id), playerColor(id))));
  }

  leave(): void {
    this.removeFromParent();
    for (const part of [this.geometry, this.material, this.#tag?.material.map, this.#tag?.material]) part?.dispose();
  }
}

/** A label that keeps its size at any distance, and shows through walls. */
function makeTag(name: string, color: string): Sprite {
  const canvas = Object.assign(document.createElement('canvas'), { width: TAG_WIDTH, height: TAG_HEIGHT });
  const context = canvas.getContext('2d')!;
  context.fillStyle = color;
  context.roundRect(0, 0, TAG_WIDTH, TAG_HEIGHT, 14);
  context.fill();
  Object.assign(context, {
    fillStyle: '#000',
    font: 'bold 32px system-ui',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(name, TAG_WIDTH / 2, TAG_HEIGHT / 2, TAG_WIDTH - 16);

  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  const tag = new Sprite(new SpriteMaterial({ map, sizeAttenuation: false, depthTest: false, fog: false }));
  tag.center.y = 0;
  tag.position.y = 2.3;
  tag.scale.set((TAG_SCALE * TAG_WIDTH) / TAG_HEIGHT, TAG_SCALE, 1);
  return tag;
}
