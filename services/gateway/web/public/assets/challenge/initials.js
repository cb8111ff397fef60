// The form that puts a score on the leaderboard.

import { h } from '../core/dom.js';
import { formatMoment, messages } from '../core/language.js';
import { load, save } from '../core/storage.js';
import { TextForm } from '../ui/text-form.js';
import { button } from '../ui/widgets.js';

/**
 * @param {number} closesAt
 * @param {(initials: string) => Promise<void>} submit
 * @param {() => void} onSkip
 */
export function initialsCard(closesAt, submit, onSkip) {
  const rule = h(
    'p',
    { id: 'initials-rule', class: 'muted footnote' },
    messages.challenge.initialsRule(formatMoment(closesAt)),
  );
  const form = new TextForm({
    name: 'initials',
    label: messages.challenge.initials,
    action: messages.challenge.submit,
    attributes: {
      class: 'initials',
      value: String(load('initials') ?? ''),
      autocapitalize: 'characters',
      'aria-describedby': rule.id,
      'data-first-focus': true,
    },
    onSubmit: async (typed) => {
      const initials = upperCase(typed);
      await submit(initials);
      save('initials', initials);
    },
  });
  form.button.classList.add('primary');
  return h(
    'div',
    { class: 'card centred' },
    h('div', {}, h('p', {}, messages.challenge.invitation), rule),
    form.element,
    button(messages.challenge.skip, onSkip, 'quiet'),
  );
}

/**
 * Leaves alone a letter such as ß, whose capital is two letters.
 * @param {string} typed
 */
function upperCase(typed) {
  return [...typed]
    .map((letter) =>
      letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
    )
    .join('');
}
