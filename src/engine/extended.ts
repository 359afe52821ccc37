/**
 * `{ ...base, ...more }`, for where `more` adds a key and the result is made often. In Node 20 a literal that opens with
 * a spread and then adds a key gets a hidden class of its own each time, which slows all code that reads it.
 * It is for small objects: with more than about 16 keys, put the new keys before the spread instead.
 */
export const extended = <Base extends object, const More extends object>(base: Base, more: More) =>
  Object.assign({}, base, more) as Omit<Base, keyof More> & More;
