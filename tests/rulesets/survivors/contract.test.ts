import { cellsBeside, doorsOf } from '../../../src/engine/board/board.js';
import { allCells } from '../../../src/engine/board/cells.js';
import { pick } from '../../../src/engine/dice/dice.js';
import { doorState, isPassable, withDoor } from '../../../src/rulesets/survivors/doors.js';
import { isSealedOff } from '../../../src/rulesets/survivors/figures.js';
import { survivors } from '../../../src/rulesets/survivors/index.js';
import { newZombie } from '../../../src/rulesets/survivors/setup/horde.js';
import { keepsTheContract } from '../../support/contract.js';

keepsTheContract(survivors, {
  horde({ state, events }, dice) {
    const { sight, zombies } = survivors.view(state, 'public');
    const unseen = allCells(state.board).filter((cell) => !sight[cell]);
    const hidden = isSealedOff(state) ? [] : [newZombie('runner', pick(dice, unseen, 'cell'))];
    const door = doorsOf(state.board).find(
      (edge) => !isPassable(doorState(state, edge)!) && cellsBeside(state.board, edge).every((cell) => !sight[cell]),
    );
    const doors = door === undefined ? state.doors : withDoor(state, door, 'barred');
    return {
      state: { ...state, zombies: [...zombies.toReversed(), ...hidden], doors, owed: 0.5 },
      events: events.filter((event) => !event.unseen),
    };
  },
});
