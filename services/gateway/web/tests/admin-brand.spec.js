// The brand, where owners get in each other's way or bring a picture that is no icon.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit, expect, openSection, signIn, test, toast } from './support/admin.js';
import { wholeChromium } from './support/chromium.js';
import { api, button } from './support/play.js';

/** Square and large enough for an icon, so that only its format can rule a logo out. */
const LOGO_PIXELS = 192;

async function openBrand(page, server) {
  await signIn(page, server, 'owner');
  await openSection(page, 'Brand');
}

async function saveBrand(page) {
  await button(page, 'Save the brand').click();
  await expect(toast(page)).toContainText('The brand is saved');
}

const storedBrand = async (page) => (await api(page, '/api/admin/brand')).brand;

test.beforeEach(({ page, server }) => openBrand(page, server));

test('two owners save the brand, and neither loses a change unasked', async ({
  page,
  otherPage,
  server,
}) => {
  await openBrand(otherPage, server);
  await otherPage.getByLabel('Site name').fill('Theirs');
  await otherPage.getByLabel('Colour', { exact: true }).fill('#8a1538');
  await otherPage.getByLabel('Name of Letters in English').fill('Fives');
  await saveBrand(otherPage);

  await page.getByLabel('Site name').fill('Mine');
  await page.getByLabel('Name of Groups in English').fill('Foursomes');
  await button(page, 'Save the brand').click();
  const news = page.getByText('Not saved, because somebody else has changed the brand');
  await expect(news).toBeFocused();
  await expect(news).toContainText('You both changed the site’s name, where');
  await expect(page.getByLabel('Site name')).toHaveValue('Mine');
  await expect(page.getByLabel('Colour', { exact: true })).toHaveValue('#8a1538');
  expect((await storedBrand(page)).name).toBe('Theirs');
  await audit(page, 'conflict');

  await saveBrand(page);
  expect(await storedBrand(page)).toMatchObject({
    name: 'Mine',
    accent: '#8a1538',
    gameNames: { en: { letters: 'Fives', groups: 'Foursomes' } },
  });
});

/** Whether the button is drawn over the form's cards or the preview. */
const coversACard = (target) =>
  target.evaluate((element) => {
    const own = element.getBoundingClientRect();
    return [...document.querySelectorAll('main .card')]
      .map((card) => card.getBoundingClientRect())
      .some(
        ({ left, right, top, bottom }) =>
          own.left < right && left < own.right && own.top < bottom && top < own.bottom,
      );
  });

test('the save button covers no field, and on a wide screen stays in sight', async ({ page }) => {
  const save = button(page, 'Save the brand');
  const fields = ['Site name', 'Wordmark', 'Name of Groups in English'];
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 740 });
    for (const label of fields) {
      await page
        .getByLabel(label, { exact: true })
        .evaluate((field) => field.scrollIntoView({ block: 'center' }));
      expect(await coversACard(save), `at ${label}, ${width} wide`).toBe(false);
      if (width === 1280) await expect(save).toBeInViewport({ ratio: 1 });
    }
  }
});

test('a refused brand is explained beside the save button, with no jump', async ({ page }) => {
  const colour = page.getByLabel('Colour', { exact: true });
  await colour.fill('no such colour');
  await button(page, 'Save the brand').click();
  const refusal = page.locator('button:text-is("Save the brand") + .notice .bad');
  await expect(refusal).toBeInViewport();
  await expect(colour).toBeInViewport();
});

/** One pixel, on a canvas whose size is written at bytes 6 and 8. */
function gifLogo() {
  const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=', 'base64');
  for (const offset of [6, 8]) gif.writeUInt16LE(LOGO_PIXELS, offset);
  return gif;
}

const jpegLogo = (page) =>
  page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: LOGO_PIXELS, height: LOGO_PIXELS } });

/** The usual context is like a private window, from which nothing can be installed. */
async function obstaclesToInstalling(chromium, launchOptions, address) {
  const profile = mkdtempSync(join(tmpdir(), 'wordhall-profile-'));
  const options = { ...launchOptions, executablePath: wholeChromium };
  const context = await chromium.launchPersistentContext(profile, options);
  try {
    const page = await context.newPage();
    await page.goto(address);
    const devTools = await context.newCDPSession(page);
    return (await devTools.send('Page.getInstallabilityErrors')).installabilityErrors;
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
}

for (const [format, draw] of Object.entries({ jpeg: jpegLogo, gif: gifLogo })) {
  test(`a ${format} logo is shown, and the site can still be installed`, async ({
    page,
    server,
    playwright,
    launchOptions,
  }) => {
    const file = { name: `logo.${format}`, mimeType: `image/${format}`, buffer: await draw(page) };
    await page.getByLabel('Logo', { exact: true }).setInputFiles(file);
    const previewed = page.getByRole('group', { name: 'In the light' }).locator('img.logo');
    await expect(previewed).toHaveJSProperty('naturalWidth', LOGO_PIXELS);
    await saveBrand(page);
    await expect(page.getByRole('banner').locator('img.logo')).toHaveJSProperty(
      'naturalWidth',
      LOGO_PIXELS,
    );

    await page.goto('/');
    await expect(page.locator('.brand img:visible')).toHaveJSProperty('naturalWidth', LOGO_PIXELS);
    const { icons } = await api(page, '/manifest.webmanifest');
    expect(icons.map(({ type }) => type)).toEqual(['image/png', 'image/png']);
    expect(await obstaclesToInstalling(playwright.chromium, launchOptions, server.url)).toEqual([]);
  });
}
