/** What a change was built on has been changed by something else. Nothing was written, and it can be tried again. */
export class Conflict extends Error {}
