// What an author is told of a pack.
import { listed } from '../engine/text/report.js';
import { didYouMean } from '../engine/text/spelling.js';

export const SAYS = {
  zipTooLarge: (megabytes: number) => `That zip is too large: a pack's may have up to ${megabytes} MB.`,
  unpacksTooFar: (megabytes: number) => `That zip unpacks to more than ${megabytes} MB, which is the limit.`,
  tooManyFiles: (most: number) => `That zip holds more than ${most} files and folders, which is the limit.`,
  keepsTooMuch: (megabytes: number) =>
    `The pack's maps and portraits come to more than ${megabytes} MB, even when made small. Use fewer maps with pictures.`,
  damaged: 'That zip is damaged, cut short or of an unusual kind. Zip the files again.',
  locked: 'That zip has a password. Zip the files again without one.',
  onePack: (found: readonly string[]) =>
    found.length === 0
      ? 'That zip has no .yaml file in it.'
      : `A zip holds one .yaml file, and that one has ${found.length}: ${listed(found.slice(0, 4))}.`,
  jsonTooLarge: 'That file is too large: a JSON scenario may have up to 1 MB.',
  isMap: 'That is a map or a picture, and not a pack. Give it as the map, or zip it with a pack that names it.',
  nothingToPlay: 'A pack needs a mission or an arc',
  notZipped: (file: string, known: readonly string[]) =>
    `"${file}" must come with the pack: put both in a zip. ${didYouMean(file, known) ?? ''}`,
  notInZip: (file: string, known: readonly string[]) => `The zip has no "${file}". ${didYouMean(file, known) ?? ''}`,
  fileName: 'Give the name of a picture in the zip',
  noArc: 'That pack has no `arc`, so it is no campaign. Play its mission with /game new instead.',
  uncalled: 'Nothing calls this scene. Call it with "scene", or put it in a deck with "at"',
  unset: (flag: string, known: readonly string[]) =>
    `Nothing sets the flag "${flag}". ${didYouMean(flag, known) ?? ''}`,
  unreached: 'Nothing leads to this place. Name it in "start", or in another place’s "opens"',
  untold: 'This ending has no "if", so those after it can never be told',
  nearly: (written: string, meant: string) => `"${written}" means nothing here. Did you mean "${meant}"?`,
};
