// The maps and portraits that came with the pack of one game or campaign. They go when it does.
import { type Board, boardSchema } from '../engine/board/board.js';
import { pack, unpack } from './packed.js';
import type { Db } from './store.js';

/** Maps are by their mission's id, and portraits by their person's. */
export interface PackFiles {
  readonly maps?: Readonly<Record<string, Board>>;
  readonly portraits?: Readonly<Record<string, Uint8Array>>;
}

type Owner = { readonly gameId: string } | { readonly campaignId: string };

const [MAP, PORTRAIT, NEXT_MAP] = ['map/', 'portrait/', 'next-map'];

/** An earlier pack's maps go. Its portraits stay, since its people may still be at the haven. */
export async function savePackFiles(db: Db, owner: Owner, { maps = {}, portraits = {} }: PackFiles): Promise<void> {
  const data = [
    ...Object.entries(maps).map(([id, board]) => ({ ...owner, name: MAP + id, data: pack(board) })),
    ...Object.entries(portraits).map(([id, image]) => ({ ...owner, name: PORTRAIT + id, data: new Uint8Array(image) })),
  ];
  const replaced = [{ name: { startsWith: MAP } }, { name: { in: data.map(({ name }) => name) } }];
  await db.packFile.deleteMany({ where: { ...owner, OR: replaced } });
  await db.packFile.createMany({ data });
}

async function filesUnder(db: Db, owner: Owner, folder: string): Promise<[string, Uint8Array][]> {
  const rows = await db.packFile.findMany({
    where: { ...owner, name: { startsWith: folder } },
    orderBy: { id: 'asc' },
  });
  return rows.map(({ name, data }) => [name.slice(folder.length), data]);
}

export const loadPackPortraits = async (db: Db, owner: Owner): Promise<Map<string, Uint8Array>> =>
  new Map(await filesUnder(db, owner, PORTRAIT));

export async function loadPackFiles(db: Db, campaignId: string): Promise<PackFiles> {
  const maps = await filesUnder(db, { campaignId }, MAP);
  return {
    maps: Object.fromEntries(maps.map(([id, data]) => [id, unpack(boardSchema, data)])),
    portraits: Object.fromEntries(await loadPackPortraits(db, { campaignId })),
  };
}

export async function mapOf(db: Db, campaignId: string, mission: string): Promise<Board | undefined> {
  const row = await db.packFile.findFirst({ where: { campaignId, name: MAP + mission } });
  return row ? unpack(boardSchema, row.data) : undefined;
}

/** The map of a storyteller's next mission replaces that of their last, and its portraits join the campaign's. */
export async function saveNextFiles(
  db: Db,
  campaignId: string,
  { maps = {}, portraits = {} }: PackFiles,
): Promise<void> {
  const data = [
    ...Object.values(maps).map((board) => ({ campaignId, name: NEXT_MAP, data: pack(board) })),
    ...Object.entries(portraits).map(([id, image]) => ({
      campaignId,
      name: PORTRAIT + id,
      data: new Uint8Array(image),
    })),
  ];
  await db.packFile.deleteMany({ where: { campaignId, name: { in: [NEXT_MAP, ...data.map(({ name }) => name)] } } });
  await db.packFile.createMany({ data });
}

export async function nextMapOf(db: Db, campaignId: string): Promise<Board | undefined> {
  const row = await db.packFile.findFirst({ where: { campaignId, name: NEXT_MAP } });
  return row ? unpack(boardSchema, row.data) : undefined;
}

export async function portraitOf(
  db: Db,
  { gameId = '', campaignId = '' }: { gameId?: string | undefined; campaignId?: string | undefined },
  person: string,
): Promise<Uint8Array | undefined> {
  return (await db.packFile.findFirst({ where: { OR: [{ gameId }, { campaignId }], name: PORTRAIT + person } }))?.data;
}
