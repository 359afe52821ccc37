// The gallery's pictures of a campaign that the bot plays. Its book is photographed in Chromium.
import sharp from 'sharp';
import { fallenOf, partyOf } from '../src/campaign/facts.js';
import { lowest } from '../src/engine/lists.js';
import { bookOf } from '../src/keepsakes/book.js';
import { havenPicture, memorialPicture, survivorSheet } from '../src/keepsakes/people.js';
import { regionPicture } from '../src/keepsakes/region.js';
import { draw } from '../src/render/draw.js';
import type { Picture } from '../src/render/jobs.js';
import { playedArc } from '../tests/keepsakes/played.js';
import { openBrowser } from '../tests/support/browser.js';

export type Drawn = readonly [file: string, caption: string, picture: Picture];

const PAGES = [
  ['book-cover', 'The book: its cover', 'header'],
  ['book-opening', 'The book: how it began', 'main section'],
  ['book-chapter', 'The book: its first chapter', '#c1'],
] as const;

async function pagesOf(book: string): Promise<Drawn[]> {
  const browser = await openBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 400, height: 700 }, deviceScaleFactor: 2 });
    await page.setContent(book);
    const pages: Drawn[] = [];
    for (const [file, caption, selector] of PAGES) {
      const { y = 0, height = 0 } = (await page.locator(selector).first().boundingBox()) ?? {};
      const margin = y > 0 ? 20 : 0;
      const shot = await page.screenshot({
        fullPage: true,
        clip: { x: 0, y: y - margin, width: 400, height: height + margin * 2 },
      });
      pages.push([
        file,
        caption,
        { data: await sharp(shot).png({ palette: true }).toBuffer(), extension: 'png', alt: caption },
      ]);
    }
    return pages;
  } finally {
    await browser.close();
  }
}

export async function campaignExhibits(): Promise<Drawn[]> {
  const played = playedArc('the-last-post', 'birch');
  const { camp, camps, uploads } = played;
  camp.campaign.name = camp.story.name;
  const midway = camps.slice(3).find((one) => regionPicture(one).offers.some(({ letter }) => letter)) ?? camp;
  const busiest = lowest(camps, ({ campaign, living }) => -campaign.story.facilities.length * living.length);
  const veteran = lowest(
    camps.flatMap((at) => partyOf(at).map((survivor) => ({ at, survivor }))),
    ({ survivor: { life, wounds } }) =>
      -new Set(life.traits.map(({ kind }) => kind)).size * 2 - life.bonds.length - Math.min(1, wounds.length),
  );
  if (!veteran) throw new Error('The campaign has nobody in it.');
  const memorial: Drawn[] =
    fallenOf(camp).length > 0 ? [['memorial', 'The fallen', await draw(memorialPicture(camp, uploads))]] : [];
  return [
    ['region', 'The region, at a camp', await draw(regionPicture(midway))],
    ['haven', 'The haven', await draw(havenPicture(busiest ?? camp, uploads))],
    ['campaign-sheet', 'A survivor’s sheet', await draw(survivorSheet(veteran.at, veteran.survivor, uploads))],
    ...memorial,
    ...(await pagesOf(await bookOf(played, 9e6))),
  ];
}
