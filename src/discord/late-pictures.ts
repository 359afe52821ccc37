// In a rush, a panel's picture follows its words by an edit, which must not undo what a tap has put there meanwhile.

/** By the panel's reader and channel. */
const owed = new Map<string, { edit?: Promise<unknown> }>();

/** Call as a panel is tapped, and await before answering. */
export async function cancelLatePicture(place: string): Promise<void> {
  const debt = owed.get(place);
  owed.delete(place);
  await debt?.edit?.catch(() => {});
}

/** Call before the words are sent. Gives the way to send the picture, unless it has been cancelled by then. */
export function owePicture(place: string): (edit: () => Promise<unknown>) => Promise<void> {
  const debt: { edit?: Promise<unknown> } = {};
  owed.set(place, debt);
  return async (edit) => {
    if (owed.get(place) !== debt) return;
    debt.edit = edit();
    await debt.edit.finally(() => owed.get(place) === debt && owed.delete(place));
  };
}
