// A real tilemap, for the recipe of docs/grids.md.
import Phaser from 'phaser';

/** Resolves to the recipe's route round a wall, in pixels. */
export function play(navigation) {
  return new Promise((resolve) => {
    function create(this: Phaser.Scene) {
      this.textures.createCanvas('tiles', 64, 32);
      const data = [
        [0, 0, 0],
        [1, 1, 0],
      ];
      const map = this.make.tilemap({ data, tileWidth: 32, tileHeight: 32 });
      const layer = map.createLayer(0, map.addTilesetImage('tiles'), 100, 0).setCollision(1);
      resolve(navigation(layer).route({ x: 110, y: 20 }, { x: 190, y: 40 }));
    }
    new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: { create } });
  });
}
