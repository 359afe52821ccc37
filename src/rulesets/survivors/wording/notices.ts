// What a player is told of their survivor, outside a turn's report.
import { bold, story, text, who } from '../../../engine/text/report.js';

export const ALARMS = {
  wounded: (name: string) => `${name} has been wounded.`,
  closing: (kind: string, name: string) => `A ${kind} is closing on ${name}.`,
};

export const AFTER_GAME = {
  skilled: (name: string, kills: number, skill: number) =>
    story(text`${who(name)} has ${kills} kills, and skill rises to ${bold(skill)}.`, 'S41'),
  routed: (name: string, morale: number) =>
    story(text`${who(name)} broke and ran, and morale falls to ${bold(morale)}.`, 'S41'),
  scarred: (name: string, skill: number) =>
    story(text`${who(name)} will carry a scar, and skill falls to ${bold(skill)}.`, 'S41'),
  restocked: (name: string) => story(text`${who(name)} scrounges one reload on the way home.`, 'S40'),
};
