import { messageOf } from '../common/dom';
import { showNews } from './hud';

/** Where a game is kept in the browser. Each seed that a URL names has a slot of its own. */
export class SaveSlot {
  private readonly key: string;
  /** What this tab last read or wrote, and undefined while it must not write. */
  private known?: string | null;

  constructor(seed?: string) {
    this.key = `phaser-dungeon demo${seed === undefined ? '' : `: ${seed}`}`;
  }

  /** Hands the saved text, if any, to `resume`. If that throws, the slot is never written over. */
  open(resume: (saved: string | null) => void): void {
    const saved = localStorage.getItem(this.key);
    resume(saved);
    this.known = saved;
  }

  write(save: object): void {
    if (this.known === undefined) return;
    try {
      if (localStorage.getItem(this.key) !== this.known)
        throw new Error('Another tab has played on. Reload to catch up.');
      const text = JSON.stringify(save);
      localStorage.setItem(this.key, text);
      this.known = text;
    } catch (error) {
      showNews(`Not saved. ${messageOf(error)}`);
    }
  }

  startAnew(): void {
    this.known = undefined;
    localStorage.removeItem(this.key);
    location.reload();
  }
}
