/** Ends a tab's process with no warning to the page, as a phone that is short of memory does. */
export async function kill(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

/** Leaves a site no room for anything, and returns the function that gives it back. */
export async function fillStorage(page, origin = new URL(page.url()).origin) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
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
