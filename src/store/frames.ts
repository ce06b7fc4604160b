import type { Steps } from '../core/base/steps';

/**
 * Runs work for `sliceMs` in each frame, whether or not the game is paused. A hidden page has no frames to drop, so
 * there it runs all at once.
 */
export async function betweenFrames(work: Steps<unknown>, sliceMs: number, signal?: AbortSignal): Promise<void> {
  for (;;) {
    await nextFrame();
    const deadline = document.hidden ? Infinity : performance.now() + sliceMs;
    do if (signal?.aborted || work.next().done) return;
    while (performance.now() < deadline);
  }
}

export function nextFrame(): Promise<unknown> {
  return new Promise((resume) => {
    requestAnimationFrame(resume);
    setTimeout(resume, 50);
  });
}
