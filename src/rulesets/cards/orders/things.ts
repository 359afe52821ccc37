// Orders hold the spaces of figures, and are written with their names.
import { isOnTable, zombieName } from '../figures.js';
import type { View } from '../state.js';

export const zombiesIn = ({ view }: { view: View }) =>
  view.zombies.map((zombie) => ({ value: zombie.cell, name: zombieName(view, zombie), cell: zombie.cell }));

export const humansIn = ({ view }: { view: View }) =>
  view.humans.filter(isOnTable).map(({ name, cell }) => ({ value: cell, name, cell, owner: name }));
