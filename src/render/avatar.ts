import { faceImage } from './faces.js';
import type { Face } from './jobs.js';

const SIDE = 128;
/** A drawn face has a clear background, and black hair would be lost on Discord's dark theme. */
const BACKGROUND = '#c9c2b0';

/** A speaker's face, as a PNG. */
export const avatarOf = (face: Face): Promise<Buffer> =>
  faceImage(face, SIDE).flatten({ background: BACKGROUND }).png({ palette: true }).toBuffer();
