import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { browserPath, openBrowser } from '../support/browser.js';
import { button, PICTURE, row, startWithBot } from './sample-bot.js';

describe.skipIf(!browserPath)('the page, in a browser (skipped where there is none)', () => {
  let browser;
  beforeAll(async () => {
    browser = await openBrowser();
  });
  afterAll(() => browser.close());

  async function open(viewport = { width: 1200, height: 800 }) {
    const table = await startWithBot();
    const page = await browser.newPage({ viewport });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(table.playground.url);
    const box = page.getByRole('textbox', { name: 'Message' });
    const enter = async (line: string) => {
      await box.fill(line);
      await box.press('Enter');
    };
    const click = (role: string, name: string) => page.getByRole(role, { name }).click();
    return { ...table, page, box, enter, click, log: page.getByRole('log') };
  }

  test('on a phone: a command with a file, a thread, a picture, a panel, a modal and a second player', async () => {
    const { page, click, log } = await open({ width: 390, height: 780 });
    await click('button', '/game new');
    await click('button', 'difficulty:');
    await click('option', 'HARD');
    await page.getByLabel('map').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('MAP') });
    await click('button', 'Send');
    await log.getByText('hard, MAP').waitFor();
    await click('link', 'Cross-town');

    await page.getByRole('img', { name: 'A street at dusk' }).click();
    expect(
      await page
        .getByRole('dialog')
        .getByRole('img')
        .evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBe(640);
    await click('button', 'Close');
    await click('button', 'Orders');
    await page.getByRole('combobox', { name: 'Pace' }).selectOption('run');
    await log.getByText('You run').waitFor();
    await click('button', 'Speak');
    await page.getByRole('textbox', { name: 'Line' }).fill('Go, now');
    await click('button', 'Submit');
    await log.getByText('Said Go, now').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await page.getByRole('combobox', { name: 'Playing as' }).selectOption({ label: 'Player 2' });
    await log.getByText('You run').waitFor({ state: 'detached' });
    expect(await log.getByRole('article').count()).toBe(1);
  });

  test('a tall answer is shown from its top, and its picture zooms in on a tap', async () => {
    const { page, client, enter, click } = await open({ width: 390, height: 600 });
    const orders = [...'ABCDEFGH'].map((name) => ({
      type: 9,
      components: [{ type: 10, content: `Odds of ${name}` }],
      accessory: button(name),
    }));
    const components = [
      { type: 12, items: [{ media: { url: 'attachment://a.png' }, description: 'A lane' }] },
      ...orders,
    ];
    client.on('interactionCreate', (asked) =>
      asked.reply({ flags: 1 << 15, components, files: [{ name: 'a.png', attachment: PICTURE }] }),
    );
    await enter('/manual');
    const [picture, zoomed] = [
      page.getByRole('log').getByRole('img', { name: 'A lane' }),
      page.getByRole('dialog').getByRole('img'),
    ];
    await picture.evaluate((image) => image.decode());
    await expect.poll(async () => (await picture.boundingBox()).y).toBeGreaterThan(50);
    const [odds, order] = await Promise.all(
      [page.getByText('Odds of A'), page.getByRole('button', { name: 'A', exact: true })].map((one) =>
        one.boundingBox(),
      ),
    );
    expect([order.x > odds.x + odds.width, Math.abs(order.y - odds.y) < 10]).toEqual([true, true]);

    await click('button', 'Enlarge picture');
    await zoomed.click({ position: { x: 380, y: 100 } });
    await expect.poll(() => zoomed.boundingBox()).toMatchObject({ x: -390, width: 780 });
  });

  test('a modal’s radio group, checkboxes and upload reach the bot', async () => {
    const { page, client, enter, click, log } = await open();
    const options = ['Red', 'Blue'].map((label) => ({ label, value: label.toLowerCase(), default: label === 'Red' }));
    const fields = { One: { type: 21, options }, Some: { type: 22, options }, Sure: { type: 23 }, Map: { type: 19 } };
    const components = Object.entries(fields).map(([label, field]) => ({
      type: 18,
      label,
      component: { ...field, custom_id: label },
    }));
    client.on('interactionCreate', (asked) => {
      if (!asked.isModalSubmit())
        return asked.showModal({
          custom_id: 'form',
          title: 'Form',
          components: [{ type: 10, content: 'Choose' }, ...components],
        });
      const { fields: got } = asked;
      return asked.reply(
        [
          got.getRadioGroup('One'),
          got.getCheckboxGroup('Some'),
          got.getCheckbox('Sure'),
          got.getUploadedFiles('Map').first().name,
        ].join(' '),
      );
    });
    await enter('/manual');
    await click('radio', 'Blue');
    await click('checkbox', 'Blue');
    await click('checkbox', 'Sure');
    await page.getByLabel('Map').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('MAP') });
    await click('button', 'Submit');
    await log.getByText('blue red,blue true a.txt').waitFor();
  });

  test('typed commands run, and a refused line comes back', async () => {
    const { page, box, enter, log } = await open();
    await enter('/order text:walk K12 shoot z7 say:Cover me');
    await log.getByText('text=walk K12 shoot z7; say=Cover me').waitFor();
    await enter('/game new seats:99');
    expect(await page.getByRole('alert').textContent()).toContain('seats');
    expect(await box.inputValue()).toBe('/game new seats:99');
  });

  const LABEL = 'Shoot Z7 · 60%';
  const typing =
    (...keys: string[]) =>
    async (box) => {
      for (const key of keys) await box.press(key);
    };
  test.each<[string, (box) => Promise<unknown>, string]>([
    ['left alone', typing(), 'text=shoot z7'],
    ['followed by another option', (box) => box.pressSequentially('say:Now'), 'text=shoot z7; say=Now'],
    ['typed on', (box) => box.pressSequentially('twice'), `text=${LABEL} twice`],
    ['edited and put back', typing('Backspace', 'Backspace', '%'), `text=${LABEL}`],
    ['pasted', typing('ControlOrMeta+a', 'ControlOrMeta+c', 'ControlOrMeta+v'), `text=${LABEL}`],
  ])(
    "an autocomplete choice's label goes in the box, and only untouched sends its value: %s",
    async (_, then, sent) => {
      const { box, click, log } = await open();
      await box.fill('/order text:sho');
      await click('option', LABEL);
      await expect.poll(() => box.inputValue()).toBe(`/order text:${LABEL} `);
      await then(box);
      await box.press('Enter');
      expect(await log.locator('.markdown').textContent()).toBe(sent);
    },
  );

  test("a player's avatar is shown, and a locked thread's buttons are disabled", async () => {
    const { faults, first, page, enter, log } = await open();
    await enter('/game new');
    await log.getByRole('link', { name: 'Cross-town' }).click();
    await page.getByRole('button', { name: 'Orders' }).waitFor();
    await enter('Hello');
    const avatar = log.getByRole('article').filter({ hasText: 'Hello' }).locator('.avatar');
    const width = () => avatar.evaluate((image) => image.decode().then(() => image.naturalWidth));
    expect(await width()).toBe(128);
    faults.setAvatar(first.id, PICTURE);
    await expect.poll(width).toBe(640);
    faults.lockThread(first.threads()[0].id);
    await expect.poll(() => page.getByRole('button', { name: 'Orders' }).isDisabled()).toBe(true);
  });

  test('markup in names and messages stays text', async () => {
    const { faults, first, general, log } = await open();
    const markup = '<img src=x onerror=alert(1)>';
    faults.rename(first.id, markup);
    await general.send({
      content: `${markup} <@${first.id}> [here](javascript:alert(1)) <t:99999999999999999>`,
      components: [row(button(markup))],
    });
    await log.getByRole('button', { name: markup }).waitFor();
    expect(await log.locator('.markdown').textContent()).toContain(`${markup} @${markup} here`);
    expect(await log.locator('img:not(.avatar), a').count()).toBe(0);
  });
});
