// The field for the next word. It takes the whole word, or only its second syllable.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { MoveForm } from '../ui/move-form.js';
import { LANGUAGE, syllablesOf } from './rules.js';

export class WordForm extends MoveForm {
  /** Beside the field and not in it, so that a new syllable never disturbs a composition. */
  #prefix = h('span', { class: 'prefix', lang: LANGUAGE, 'aria-hidden': 'true' });
  #syllable = '';
  /**
   * The syllable at which the typing began. If the chain moves on meanwhile, the word is refused as
   * too late, rather than turned into one that the player never meant.
   */
  #answered = '';

  /** @param {import('../ui/move-form.js').WordMove} moveOf */
  constructor(moveOf) {
    const { secondSyllable, play } = messages.noitu;
    super({ label: secondSyllable, action: play, attributes: { lang: LANGUAGE }, moveOf });
    const { input } = this;
    const box = h('label', { class: 'prefixed' }, this.#prefix);
    input.replaceWith(box);
    box.append(input);
    input.addEventListener('beforeinput', () => {
      const replacesAll = input.selectionStart === 0 && input.selectionEnd === input.value.length;
      if (replacesAll && !(this.isComposing && input.value)) this.#answered = this.#syllable;
    });
    input.addEventListener('input', () => {
      this.#prefix.hidden = syllablesOf(input.value).length > 1;
    });
  }

  /** @param {string} syllable */
  follow(syllable) {
    this.#syllable = syllable;
    if (!this.typed) this.#answered = syllable;
    this.#prefix.textContent = syllable;
    this.input.setAttribute('aria-label', messages.noitu.wordFrom(syllable));
  }

  /** @override */
  submit() {
    if (syllablesOf(this.typed).length > 2) this.notice.say(messages.noitu.twoSyllables, 'bad');
    else super.submit();
  }

  /**
   * @override
   * @param {string} typed
   */
  play(typed) {
    const syllables = syllablesOf(typed);
    if (syllables.length === 1) syllables.unshift(this.#answered);
    return super.play(syllables.join(' '));
  }
}
