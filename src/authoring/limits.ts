export const MEGABYTE = 1024 * 1024;

/** `keptMegabytes` is for its maps and portraits as they are stored, so that a campaign's export can still be uploaded. */
export const ZIP_LIMITS = { megabytes: 10, unpackedMegabytes: 40, files: 400, keptMegabytes: 5 };

export const SERVER_LIMITS = { packs: 25, megabytes: 50 };
