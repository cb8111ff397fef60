// The four clues of a Define puzzle that an editor writes. The other two follow from the word.

import { splitList } from '../format.js';
import { field, textArea } from './fields.js';

/** @typedef {'definition' | 'equivalents' | 'sentence' | 'etymology'} WrittenClue */
/** @typedef {Pick<import('../types.js').Puzzle, WrittenClue>} Wording */

/** @param {Wording} wording */
export function wordingFields(wording) {
  const listed = wording.equivalents.join(', ');
  const definition = textArea('definition', wording.definition);
  const equivalents = textArea('equivalents', listed);
  const sentence = textArea('sentence', wording.sentence);
  const etymology = textArea('etymology', wording.etymology);
  return {
    elements: [
      field('Definition', definition),
      field('Equivalents', equivalents, 'With commas between them.'),
      field('Sentence', sentence, 'Write ___ where the word goes.'),
      field('Etymology', etymology),
    ],
    /** @returns {Wording} */
    read: () => ({
      definition: definition.value,
      // An equivalent may hold a comma of its own, so an untouched list is not split again.
      equivalents:
        equivalents.value === listed ? wording.equivalents : splitList(equivalents.value),
      sentence: sentence.value,
      etymology: etymology.value,
    }),
  };
}
