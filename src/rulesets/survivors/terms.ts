// Which rules a game is played under. It keeps them to its end, whatever a later release changes.
import { z } from 'zod';
import type { Difficulty } from '../../engine/contract/rules.js';

/** `first` is the first release's, the same at every difficulty. A stored game that names none is under it. */
export const termsSchema = z.enum(['first', 'book', 'house']).default('first');
export type Terms = z.infer<typeof termsSchema>;

type Under = { readonly mission: { readonly terms: Terms } };

export const termsAt = (difficulty: Difficulty): Terms => (difficulty === 'book' ? 'book' : 'house');

export const isFirstTerms = ({ mission }: Under): boolean => mission.terms === 'first';
export const isByTheBook = ({ mission }: Under): boolean => mission.terms === 'book';
export const hasHouseRules = ({ mission }: Under): boolean => mission.terms === 'house';
