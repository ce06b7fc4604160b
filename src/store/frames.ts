import type { Steps } from '../core/base/steps';

/** How long the work of a save slot may take in one frame. */
const SLICE_MS = 1;

/** Runs work a little in each frame, whether or not the game is paused. A hidden page has no frames, and none to drop. */
export async function betweenFrames(work: Steps<unknown>, signal?: AbortSignal): Promise<void> {
  for (;;) {
    await new Promise((resume) => {
      requestAnimationFrame(resume);
      setTimeout(resume, 50);
    });
    const deadline = document.hidden ? Infinity : performance.now() + SLICE_MS;
    do if (signal?.aborted || work.next().done) return;
    while (performance.now() < deadline);
  }
}
