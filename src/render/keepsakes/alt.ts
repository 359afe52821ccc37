import type { CampaignJob, HavenJob, RegionJob } from './jobs.js';

const listOf = (heading: string, named: readonly { name: string }[]) =>
  named.length > 0 ? `${heading}: ${named.map(({ name }) => name).join(', ')}` : '';

const STANDINGS = { won: 'Won', lost: 'Lost', played: 'Played', taken: 'Taken by the dead', known: 'Not open yet' };

function regionSentences({ title, gauges, haven, places, offers, threat }: RegionJob): string[] {
  const attacks = threat?.marks.length ? `, with an attack at ${threat.marks.join(' and ')}` : '';
  return [
    `${title}: a map of the region around ${haven.name}`,
    gauges.join('; '),
    threat ? `Threat ${threat.value} of ${threat.most}${attacks}` : '',
    ...offers.flatMap(({ name, reward = '', warning, letter = '' }) => [
      `Open: ${name}${warning ? ` (${warning.toLowerCase()})` : ''}`,
      reward,
      letter,
    ]),
    ...Object.entries(STANDINGS).map(([is, heading]) =>
      listOf(
        heading,
        places.filter((place) => place.is === is),
      ),
    ),
  ];
}

function havenSentences({ title, gauges, facilities, people }: HavenJob): string[] {
  const unbuilt = facilities.flatMap(({ name, cost, is }) => (is === 'built' ? [] : { name: `${name} (${cost})` }));
  return [
    title,
    gauges.join('; '),
    listOf(
      'Built',
      facilities.filter(({ is }) => is === 'built'),
    ) || 'Nothing is built yet',
    listOf(
      'The party',
      people.filter(({ isResident }) => !isResident),
    ),
    listOf(
      'Residents',
      people.filter(({ isResident }) => isResident),
    ),
    listOf('To build, for salvage', unbuilt),
  ];
}

export function campaignSentences(job: CampaignJob): string[] {
  if (job.kind === 'region') return regionSentences(job);
  if (job.kind === 'haven') return havenSentences(job);
  return [job.title, ...job.fallen.flatMap(({ name, lines, letter = '' }) => [name, ...lines, letter])];
}
