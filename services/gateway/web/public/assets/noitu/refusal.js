// Why a word was refused, and the offer to propose one that the list lacks.

import { h, reveal } from '../core/dom.js';
import { messages } from '../core/language.js';
import { button } from '../ui/widgets.js';
import { proposeWord } from './requests.js';
import { FIRST_WINNING_WORD } from './rules.js';

/**
 * Says nothing of a word that counted: the chain shows it.
 * @param {import('./word-form.js').WordForm} form
 * @param {string} word
 * @param {Api.ChainReply} reply
 */
export function showRefusal({ notice, input }, word, reply) {
  const reason = reasonOf(reply);
  if (!reason) return;
  const { proposal, wasOvertaken } = reply;
  notice.say(messages.common.aboutWords([word], reason), wasOvertaken ? 'plain' : 'bad');
  if (!proposal) return;

  const propose = () => {
    // The button is about to go, and the focus would go with it.
    input.focus();
    notice.attempt(async () => {
      await proposeWord(proposal);
      notice.say(messages.noitu.proposed(proposal), 'good');
    });
  };
  notice.element.append(h('p', {}, button(messages.noitu.propose, propose, 'small')));
  reveal(notice.element);
}

/** @param {Api.ChainReply} reply */
function reasonOf({ outcome, wasOvertaken, chain }) {
  const { refusals } = messages.noitu;
  /** @type {Partial<Record<typeof outcome, string>>} */
  const reasons = {
    wrong_start: wasOvertaken ? refusals.overtaken : refusals.wrongStart(chain.nextSyllable),
    unknown_word: refusals.unknown,
    already_used: refusals.used,
    not_your_turn: refusals.ownWord,
    early_dead_end: refusals.earlyDeadEnd(FIRST_WINNING_WORD),
  };
  return reasons[outcome];
}
