// A campaign's roster, which is rows in seven tables. SQLite takes and gives them as JSON, several times faster than Prisma.
import { type Survivor, survivorSchema } from './campaign-record.js';
import { validated } from './packed.js';
import type { Db } from './store.js';

export const SURVIVORS_AT_ONCE = 25;

export async function survivorsAfter(db: Db, campaignId: string, number: number): Promise<Survivor[]> {
  const rows = await db.$queryRaw<{ json: string }[]>`SELECT json_object(
    'number', number, 'userId', userId, 'name', name, 'status', status, 'stats', json(stats),
    'games', games, 'diedOn', diedOn,
    'wounds', (SELECT json_group_array(
        json_object('place', place, 'bite', json(iif(bite, 'true', 'false')), 'healsOn', healsOn) ORDER BY id)
      FROM Wound WHERE survivorId = Survivor.id),
    'infection', (SELECT json_object('bites', bites, 'rolls', rolls, 'course', course, 'feverEndsOn', feverEndsOn)
      FROM Infection WHERE survivorId = Survivor.id),
    'kills', (SELECT json_group_object(kind, count ORDER BY kind) FROM Kill WHERE survivorId = Survivor.id),
    'gear', (SELECT json_group_array(json_object('name', name, 'count', count) ORDER BY id)
      FROM Item WHERE survivorId = Survivor.id),
    'life', json_set(life,
      '$.traits', (SELECT json_group_array(json_object('kind', kind, 'id', name) ORDER BY id)
        FROM Trait WHERE survivorId = Survivor.id),
      '$.bonds', (SELECT json_group_array(json_object('other', other, 'strength', strength) ORDER BY id)
        FROM Bond WHERE survivorId = Survivor.id))
  ) AS json FROM Survivor WHERE id IN (
    SELECT id FROM Survivor WHERE campaignId = ${campaignId} AND number > ${number} ORDER BY number LIMIT ${SURVIVORS_AT_ONCE}
  ) ORDER BY number`;
  return rows.map(({ json }) => validated(survivorSchema, JSON.parse(json)));
}

/** Each table's rows for one survivor, as lists of values in the order of its columns. */
const ROWS = {
  Survivor: ({ life: { traits, bonds, ...life }, ...one }: Survivor) => [
    [one.number, one.userId, one.name, one.status, one.stats, one.games, one.diedOn, life],
  ],
  Trait: ({ life }: Survivor) => life.traits.map(({ kind, id }) => [kind, id]),
  Bond: ({ life }: Survivor) => life.bonds.map(({ other, strength }) => [other, strength]),
  Wound: ({ wounds }: Survivor) => wounds.map(({ place, bite, healsOn }) => [place, bite, healsOn]),
  Infection: ({ infection: it }: Survivor) => (it ? [[it.bites, it.rolls, it.course, it.feverEndsOn]] : []),
  Kill: ({ kills }: Survivor) => Object.entries(kills),
  Item: ({ gear }: Survivor) => gear.map(({ name, count }) => [name, count]),
};

/** Writes only the rows that differ from those of `before`. */
export async function saveSurvivors(
  db: Db,
  campaignId: string,
  survivors: readonly Survivor[],
  before: readonly Survivor[] = [],
): Promise<void> {
  const changed = survivors.flatMap((now, index) => {
    const old = before[index];
    return JSON.stringify(now) === JSON.stringify(old)
      ? []
      : { id: `${campaignId}-${now.number}`, now: validated(survivorSchema, now), old };
  });
  const differing = (table: keyof typeof ROWS) => {
    const rowsOf: (survivor: Survivor) => unknown[][] = ROWS[table];
    const theirs = changed.filter(
      ({ now, old }) => JSON.stringify(rowsOf(now)) !== JSON.stringify(old ? rowsOf(old) : []),
    );
    const rows = theirs.flatMap(({ id, now }) => rowsOf(now).map((row) => [id, ...row]));
    return theirs.length > 0
      ? { ids: JSON.stringify(theirs.map(({ id }) => id)), rows: JSON.stringify(rows) }
      : undefined;
  };
  const [people, wounds, infections, kills, items] = (['Survivor', 'Wound', 'Infection', 'Kill', 'Item'] as const).map(
    differing,
  );

  if (people)
    await db.$executeRaw`INSERT INTO Survivor (id, campaignId, number, userId, name, status, stats, games, diedOn, life)
        SELECT value ->> 0, ${campaignId}, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value -> 5, value ->> 6, value ->> 7, value -> 8
        FROM json_each(${people.rows}) WHERE true
        ON CONFLICT (id) DO UPDATE SET userId = excluded.userId, name = excluded.name, status = excluded.status,
          stats = excluded.stats, games = excluded.games, diedOn = excluded.diedOn, life = excluded.life`;
  const [traits, bonds] = [differing('Trait'), differing('Bond')];
  if (traits) {
    await db.$executeRaw`DELETE FROM Trait WHERE survivorId IN (SELECT value FROM json_each(${traits.ids}))`;
    await db.$executeRaw`INSERT INTO Trait (survivorId, kind, name)
        SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(${traits.rows})`;
  }
  if (bonds) {
    await db.$executeRaw`DELETE FROM Bond WHERE survivorId IN (SELECT value FROM json_each(${bonds.ids}))`;
    await db.$executeRaw`INSERT INTO Bond (survivorId, other, strength)
        SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(${bonds.rows})`;
  }
  if (wounds) {
    await db.$executeRaw`DELETE FROM Wound WHERE survivorId IN (SELECT value FROM json_each(${wounds.ids}))`;
    await db.$executeRaw`INSERT INTO Wound (survivorId, place, bite, healsOn)
        SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(${wounds.rows})`;
  }
  if (infections) {
    await db.$executeRaw`DELETE FROM Infection WHERE survivorId IN (SELECT value FROM json_each(${infections.ids}))`;
    await db.$executeRaw`INSERT INTO Infection (survivorId, bites, rolls, course, feverEndsOn)
        SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(${infections.rows})`;
  }
  if (kills) {
    await db.$executeRaw`DELETE FROM Kill WHERE survivorId IN (SELECT value FROM json_each(${kills.ids}))`;
    await db.$executeRaw`INSERT INTO Kill (survivorId, kind, count)
        SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(${kills.rows})`;
  }
  if (items) {
    await db.$executeRaw`DELETE FROM Item WHERE survivorId IN (SELECT value FROM json_each(${items.ids}))`;
    await db.$executeRaw`INSERT INTO Item (campaignId, survivorId, name, count)
        SELECT ${campaignId}, value ->> 0, value ->> 1, value ->> 2 FROM json_each(${items.rows})`;
  }
}
