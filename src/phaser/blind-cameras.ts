import type * as Phaser from 'phaser';

/** The cameras that were passed to `hideFrom`. */
export class BlindCameras {
  private readonly cameras = new Set<Phaser.Cameras.Scene2D.Camera>();
  /**
   * A bit mask of the ids of such cameras that have been removed. Phaser reuses these ids for the next cameras that are
   * added.
   */
  private freed = 0;

  add(camera: Phaser.Cameras.Scene2D.Camera): void {
    this.cameras.add(camera);
    camera.once('cameradestroy', () => {
      if (this.cameras.delete(camera)) this.freed |= camera.id;
    });
  }

  /** Makes these cameras ignore some game objects. `list` is called only if there is such a camera. */
  ignore(list: () => readonly Phaser.GameObjects.GameObject[]): void {
    const { cameras, freed } = this;
    if (cameras.size === 0 && freed === 0) return;
    const ids = [...cameras].reduce((all, { id }) => all | id, 0);
    for (const object of list()) object.cameraFilter = (object.cameraFilter & ~freed) | ids;
    this.freed = 0;
  }
}
