// S1: doors, entries, searches and horses. A task takes the place of shooting.

import { type Test, test } from '../combat.js';
import { doorBetween, withDoor } from '../doors.js';
import { companionOf, isSealedOff, partyOf, skillFor, taskNumber } from '../figures.js';
import { shows } from '../house/knacks.js';
import { entryBeside, horseBeside, siteBeside } from '../orders/legal.js';
import { type Action, DOOR_TASKS, type DoorAction, isTestedTask } from '../orders/order.js';
import { type Play, roomNear, tell } from '../play.js';
import type { Survivor } from '../state.js';
import type { Declared } from './declare.js';

export function doTasks(play: Play, { intents }: Declared): void {
  for (const survivor of partyOf(play)) {
    const action = intents.get(survivor.id)?.action;
    if (action && !perform(play, survivor, action)) tell(play, { kind: 'thwarted', who: survivor.name });
  }
}

/** False where the task is out of reach after all, or a friend has done it. */
function perform(play: Play, survivor: Survivor, action: Action): boolean {
  switch (action.kind) {
    case 'open':
    case 'shut':
    case 'force':
    case 'barricade':
      return workDoor(play, survivor, action);
    case 'seal':
      return seal(play, survivor);
    case 'search':
      return search(play, survivor);
    case 'mount':
      return mount(play, survivor);
    case 'dismount':
      return dismount(play, survivor);
    default:
      return true;
  }
}

function testTask(play: Play, survivor: Survivor): Test {
  const result = test(play.dice, taskNumber(survivor), 'task');
  if (result.roll > skillFor(survivor, 'task')) shows(play, survivor, 'deft');
  return result;
}

function workDoor(play: Play, survivor: Survivor, { kind, at }: Extract<Action, { kind: DoorAction }>): boolean {
  const { from, to } = DOOR_TASKS[kind];
  const door = doorBetween(play, survivor.cell, at);
  if (!door || !from.includes(door.state)) return false;
  const result = isTestedTask(play, kind) ? testTask(play, survivor) : undefined;
  tell(play, { kind: 'door', who: survivor.name, action: kind, cell: at, ...(result && { test: result }) });
  if (!result || result.passed) play.doors = withDoor(play, door.edge, to);
  return true;
}

/** S35 */
function seal(play: Play, survivor: Survivor): boolean {
  const entry = entryBeside(play, survivor.cell);
  if (!entry) return false;
  const result = testTask(play, survivor);
  entry.sealed = result.passed;
  const number = play.entries.indexOf(entry) + 1;
  tell(play, { kind: 'sealed', who: survivor.name, entry: number, test: result, last: isSealedOff(play) });
  return true;
}

/** S36 */
function search(play: Play, survivor: Survivor): boolean {
  const site = siteBeside(play, survivor.cell);
  if (!site) return false;
  const result = testTask(play, survivor);
  tell(play, { kind: 'searched', who: survivor.name, site: site.name, test: result, goods: site.goods });
  if (result.passed) {
    survivor.loads = [...survivor.loads, site];
    play.sites = play.sites.filter((other) => other !== site);
  }
  return true;
}

function mount(play: Play, survivor: Survivor): boolean {
  const horse = horseBeside(play, survivor.cell);
  if (!horse) return false;
  horse.leader = survivor.id;
  survivor.cell = horse.cell;
  tell(play, { kind: 'befriended', who: survivor.name, companion: horse.name, is: 'horse' });
  return true;
}

function dismount(play: Play, survivor: Survivor): boolean {
  const horse = companionOf(play, survivor, 'horse');
  const [cell] = roomNear(play, survivor.cell, 1);
  if (!horse || cell === undefined) return false;
  delete horse.leader;
  survivor.cell = cell;
  tell(play, { kind: 'dismounted', who: survivor.name });
  return true;
}
