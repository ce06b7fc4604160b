// Runs in the browser, and adds what the tests of shots need to the page's globals.
import '../plugin/page';

/** Runs a check on a drawn level, and then takes away all that it made. `hits` has a line for each call of `noteHit`. */
function onLevel(rows, check) {
  const before = new Set(scene.children.list);
  window.hits = [];
  const stage = dungeon.show(Dungeon.levelFromAscii(rows.join('\n')));
  try {
    return check(stage);
  } finally {
    dungeon.untrack().off('terrain').off('error');
    for (const each of scene.children.list.filter((each) => each.isMade && !before.has(each))) each.destroy();
  }
}

/** A sprite on the middle of a cell, with a body unless the scene has no physics. `go` sets its pixels a second. */
function addShot(cell, size = 4) {
  if (scene.physics || scene.matter) return Object.assign(addBody(cell, size), { isMade: true });
  const sprite = scene.add.sprite(cell.x * 16 + 8, cell.y * 16 + 8, 'dungeon-hero');
  let speed = [0, 0];
  const move = (_time, delta) => {
    if (sprite.active) sprite.setPosition(sprite.x + (speed[0] * delta) / 1000, sprite.y + (speed[1] * delta) / 1000);
  };
  scene.events.on('update', move);
  sprite.once('destroy', () => scene.events.off('update', move));
  return Object.assign(sprite, { isMade: true, go: (...given) => ((speed = given), sprite) });
}

function noteHit(_object, { cell, terrain, entity }) {
  hits.push(`${entity?.kind ?? terrain} ${cell.x},${cell.y}`);
}

function noteAndDestroy(object, hit) {
  noteHit(object, hit);
  object.destroy();
}

/** Steers an object for some frames, as a held key does. */
function drive(object, across, down, frames, ms?) {
  for (let frame = 0; frame < frames && object.scene; frame++) {
    object.go(across, down);
    step(1, false, ms);
  }
}

Object.assign(window, { onLevel, addShot, noteHit, noteAndDestroy, drive });
