import type * as Phaser from 'phaser';

/** The cameras that the stage is kept out of. */
export class BlindCameras {
  private readonly cameras = new Set<Phaser.Cameras.Scene2D.Camera>();
  /** The ids of those that have since been removed. Phaser gives them to the next cameras that are added. */
  private freed = 0;

  add(camera: Phaser.Cameras.Scene2D.Camera): void {
    this.cameras.add(camera);
    camera.once('cameradestroy', () => {
      if (this.cameras.delete(camera)) this.freed |= camera.id;
    });
  }

  /** Has them ignore some game objects, which are listed only if there is such a camera. */
  ignore(list: () => readonly Phaser.GameObjects.GameObject[]): void {
    const { cameras, freed } = this;
    if (cameras.size === 0 && freed === 0) return;
    const ids = [...cameras].reduce((all, { id }) => all | id, 0);
    for (const object of list()) object.cameraFilter = (object.cameraFilter & ~freed) | ids;
    this.freed = 0;
  }
}
