/** Lets other tabs know that this one has a slot open, through a shared Web Lock. The browser frees it however the tab ends. */
export class Presence {
  /** The result of the last `look`. In a browser with no Web Locks, it is always true. */
  isAlone = true;
  private readonly isHeld: Promise<unknown>;

  constructor(
    private readonly name: string,
    signal: AbortSignal,
  ) {
    const ended = new Promise((end) => signal.addEventListener('abort', end));
    this.isHeld = new Promise((held) => {
      navigator.locks.request(name, { mode: 'shared' }, () => (held(true), ended)).catch(held);
    }).catch(() => {});
  }

  async look(): Promise<void> {
    await this.isHeld;
    const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
    this.isAlone = held.filter(({ name }) => name === this.name).length <= 1;
  }
}
