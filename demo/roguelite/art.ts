import type * as Phaser from 'phaser';

const INKS: Record<string, string> = {
  k: '#261b2e',
  w: '#ffffff',
  y: '#ffd65a',
  o: '#f28c38',
  r: '#e8484f',
  p: '#ff9cc8',
  b: '#5ab4ff',
  c: '#c8f0ff',
  g: '#6fd06a',
};

const DRAWINGS = {
  bolt: '.bbbb. bccccb bcwwcb bcwwcb bccccb .bbbb.',
  curse: '.rrrr. rppppr rpwwpr rpwwpr rppppr .rrrr.',
  spark: 'ww ww',
  coin: '.kkkk. kywyyk kyyyok kyyyok kyoook .kkkk.',
  heart: '.kkk.kkk. krprkrrrk krwrrrrrk krrrrrrrk .krrrrrk. ..krrrk.. ...krk... ....k....',
  rapid: '....kkkk. ...kyyk.. ..kyyk... .kyyyyyk. ..kkyyk.. ...kyk... ..kyk.... ..kk.....',
  power: '....k.... ...kok... ..kookk.. .koyoook. koyywyook koywwwyok .koywyok. ..kkkkk..',
  spread: 'kbk.k.kbk kckkckkck .kckckck. .kckckck. ..kccck.. ..kccck.. ...kwk... ....k....',
  boots: '.kkkk.... .kggk.ww. .kggkww.. .kggk.... .kgggkkk. .kggggggk .kggggggk .kkkkkkkk',
};

/** Makes the game's few textures of its own. The dungeon, the heroes and the monsters come from the plugin. */
export function drawArt({ textures }: Phaser.Scene): void {
  for (const [key, drawing] of Object.entries(DRAWINGS)) {
    if (textures.exists(key)) continue;
    const rows = drawing.split(' ');
    const texture = textures.createCanvas(key, rows[0].length, rows.length)!;
    rows.forEach((row, y) =>
      [...row].forEach((ink, x) => {
        texture.context.fillStyle = INKS[ink] ?? 'transparent';
        texture.context.fillRect(x, y, 1, 1);
      }),
    );
    texture.refresh();
  }
}
