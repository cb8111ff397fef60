import { Failure, failedWith } from '../core/api.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { TextForm } from '../ui/text-form.js';

/**
 * @param {string} value
 * @param {(name: string) => void} [onSaved]
 */
export function nameForm(value, onSaved) {
  /** @type {TextForm} */
  const form = new TextForm({
    name: 'name',
    label: messages.profile.name,
    action: messages.profile.save,
    attributes: { value, autocomplete: 'nickname', autocapitalize: 'words' },
    onSubmit: async (name) => {
      await callAsPlayer('PATCH', '/api/players/me', { name }).catch((error) => {
        throw failedWith(error, 'forbidden') ? new Failure(403, { error: 'name_locked' }) : error;
      });
      form.input.defaultValue = name;
      onSaved?.(name);
      form.notice.say(messages.profile.saved, 'good');
    },
  });
  return form.element;
}
