// Who plays each role in a scene.
import type { ActorId } from '../../engine/contract/ids.js';
import { who } from '../../engine/text/report.js';
import { figureOf, type Role } from '../effects/run.js';
import type { OnMission } from '../missions/mission.js';
import type { Stage } from '../missions/stage.js';
import { foundIn, type PackScene, type Waiting } from './schema.js';
import { SAYS } from './wording.js';

/** A scene with no role for the party still needs someone to answer it. */
export function partyRolesIn({ cast }: PackScene): string[] {
  const roles = Object.keys(cast).filter((role) => cast[role] === 'anyone');
  return roles.length > 0 ? roles : [''];
}

export function roleFor<View extends OnMission>(stage: Stage<View>, view: View, role: string, actor: ActorId): Role {
  const figure = figureOf(stage, view, actor);
  const mention = figure ? (stage.mention?.(view, figure) ?? [who(figure.name)]) : SAYS.someone;
  return { role, actor, cell: figure?.cell, mention };
}

export const castOf = <View extends OnMission>(stage: Stage<View>, view: View, { scene, roles }: Waiting): Role[] => [
  ...roles.map(({ role, actor, cell }) => ({ ...roleFor(stage, view, role, actor), cell })),
  ...Object.entries(scene.cast).flatMap(([role, id]) => {
    const person = foundIn(id, view.mission.people);
    return person ? { role, mention: person.name } : [];
  }),
];

export const waitingFor = ({ progress }: OnMission, actor: ActorId): Waiting | undefined =>
  progress.waiting?.find(({ roles }) => roles[0]?.actor === actor);
