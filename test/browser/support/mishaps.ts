/** Ends a tab's process with no warning to the page, as a phone that is short of memory does. */
export async function kill(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

const SMALL_QUOTA = 4_000_000;

/** Gives a tab's site a small quota, so that `fillStorage` works even after the site has written something. */
export async function limitStorage(page, origin = new URL(page.url()).origin, quotaSize = SMALL_QUOTA) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

/** Leaves a site no room for anything, and returns the function that gives it back. */
export async function fillStorage(page) {
  const makeRoom = await limitStorage(page, undefined, 1);
  // Chromium remembers how much room there was, and looks again only for a write that needs more.
  await page.evaluate(
    (size) =>
      new Promise((isRefused) => {
        const opening = indexedDB.open('ballast');
        const noise = Float64Array.from({ length: size / 4 }, Math.random);
        opening.onupgradeneeded = () => opening.result.createObjectStore('ballast').put(noise, 0);
        opening.onerror = (event) => isRefused(event.preventDefault());
      }),
    SMALL_QUOTA,
  );
  return makeRoom;
}

/** Has a tab's pages served in a sandbox, where the browser refuses them all storage. */
export function blockStorage(page) {
  return page.route('**', async (route) => {
    const response = await route.fetch();
    const headers = { 'content-security-policy': 'sandbox allow-scripts', 'access-control-allow-origin': '*' };
    await route.fulfill({
      response,
      headers: { 'content-type': response.headers()['content-type'] ?? '', ...headers },
    });
  });
}
