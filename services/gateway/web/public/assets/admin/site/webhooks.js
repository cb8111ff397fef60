// Webhooks, and the deliveries that have failed.

import { h } from '../../core/dom.js';
import { formatMoment } from '../../core/language.js';
import { confirmed } from '../../ui/dialog.js';
import { button, card } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { field, optionGroup, textInput } from '../ui/fields.js';
import { openFormDialog } from '../ui/form.js';
import { actions, callout, chip, page, table } from '../ui/layout.js';
import { showSecret } from '../ui/secrets.js';

/** @import { NewWebhook, Webhook, WebhookList } from '../types.js' */

/** @type {Record<string, { title: string, description: string }>} */
const EVENTS = {
  'day.opened': { title: 'A day opens', description: 'day.opened' },
  'day.closed': { title: 'A day closes', description: 'day.closed, with its answers and tops' },
  'result.recorded': { title: 'A result is recorded', description: 'result.recorded' },
  'result.flagged': { title: 'A result is flagged', description: 'result.flagged' },
};

/** @param {string} event */
const titleOf = (event) => EVENTS[event]?.title ?? event;

export async function render() {
  /** @type {WebhookList} */
  const { webhooks } = await request('GET', '/webhooks');
  return page(
    {
      title: 'Webhooks',
      intro: 'A webhook tells another system of yours when something happens here.',
      tools: [
        actionButton('Refresh', () => refresh(), { style: '' }),
        button('Add a webhook', openWebhookForm, 'primary'),
      ],
    },
    webhooks.map(webhookCard),
    webhooks.length === 0 && h('p', { class: 'card empty' }, 'There is no webhook yet.'),
  );
}

/** @param {Webhook} webhook */
function webhookCard({ id, url, events, waiting, failures, isDisabled, pausedUntil = 0 }) {
  async function retry() {
    await request('POST', `/webhooks/${id}/retry`);
    await refresh(
      isDisabled ? 'The webhook is enabled again.' : 'The failed deliveries are being sent again.',
    );
  }

  async function remove() {
    const warning = `${url} will be sent nothing more, not even what is waiting.`;
    if (!(await confirmed({ title: 'Remove this webhook?', warning, action: 'Remove' }))) return;
    await request('DELETE', `/webhooks/${id}`);
    await refresh('The webhook is removed.');
  }

  const isFailing = failures.length > 0;
  const isPaused = !isDisabled && pausedUntil > 0;
  /** @param {number} due */
  const nextTry = (due) => (isDisabled ? 'Once enabled' : formatMoment(Math.max(due, pausedUntil)));
  const rows = failures.map(({ type, at, error, attempts, nextAttemptAt }) => [
    titleOf(type),
    error,
    formatMoment(at),
    attempts,
    nextAttemptAt ? nextTry(nextAttemptAt) : 'Given up',
  ]);
  const headings = ['Event', 'What went wrong', 'Last try', 'Tries', 'Next try'];
  return card(
    url,
    h(
      'p',
      { class: 'row-title' },
      isDisabled && chip('Disabled', 'bad'),
      isPaused && chip('Paused', 'warning'),
      !isDisabled && (isFailing ? chip('Failing', 'bad') : chip('No failures', 'good')),
      waiting > 0 && chip(`${waiting} waiting`, 'warning'),
      h('span', { class: 'help' }, events.map(titleOf).join(' · ')),
    ),
    isDisabled &&
      callout(
        'bad',
        h('p', {}, 'Its receiver answered 410 Gone, so it is sent nothing until you enable it.'),
      ),
    isPaused &&
      callout(
        'warning',
        h('p', {}, `Its receiver asked for nothing before ${formatMoment(pausedUntil)}.`),
      ),
    isFailing && table('Failed deliveries', headings, rows),
    actions(
      (isDisabled || isFailing) &&
        actionButton(isDisabled ? 'Enable again' : 'Send again now', retry, { about: url }),
      actionButton('Remove', remove, { about: url }),
    ),
  );
}

function openWebhookForm() {
  const url = textInput('url', { required: true, inputmode: 'url', placeholder: 'https://' });
  const events = optionGroup('Tell it when', 'checkbox', EVENTS);
  openFormDialog({
    title: 'Add a webhook',
    fields: [field('Address', url), events.element],
    action: 'Add',
    submit: () => request('POST', '/webhooks', { url: url.value.trim(), events: events.values() }),
    async onDone(/** @type {NewWebhook} */ { secret }) {
      await refresh();
      const advice = 'The receiver uses it to check that a delivery came from this site.';
      showSecret('The webhook’s secret', advice, secret);
    },
  });
}
