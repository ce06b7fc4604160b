/** Goes from the workbench to the game and back by their own links. */
export async function tour(page) {
  await page.waitForSelector('#bench[aria-busy=false]');
  await page.click('header a');
  await page.waitForSelector('#place:has-text("The Wilds")');
  await page.click('#open-menu');
  await page.click('#menu a[href="workbench.html"]');
  await page.waitForSelector('#bench[aria-busy=false]');
  expect(await page.textContent('#summary')).toContain('steps to the stairs');
  expect(await page.$eval('body', (body) => getComputedStyle(body).display)).toBe('grid');
}
