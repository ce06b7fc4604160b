/** Changes when what is stored changes its form. */
const PREFIX = 'phaser-dungeon workbench 1: ';

/** JSON that outlives the page. A browser may forbid or fill its storage, and the page then works without it. */
export class Stored<Value> {
  constructor(
    private readonly storage: 'localStorage' | 'sessionStorage',
    private readonly name: string,
  ) {}

  read(): Value | undefined {
    try {
      return JSON.parse(window[this.storage].getItem(PREFIX + this.name) ?? '');
    } catch {
      return undefined;
    }
  }

  write(value: Value): void {
    try {
      window[this.storage].setItem(PREFIX + this.name, JSON.stringify(value));
    } catch {
      // The browser's history still has the work.
    }
  }
}
