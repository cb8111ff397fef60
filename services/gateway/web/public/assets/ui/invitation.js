// An invitation to a duel, a rematch or a league: what it is, from whom, and whether it still holds.

import { failedWith } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { navigate, refreshWhenChanged } from '../core/router.js';
import { Notice } from './notice.js';
import { showStage } from './stage.js';
import { TextForm } from './text-form.js';
import { button } from './widgets.js';

/**
 * @typedef {object} Invitation
 * @property {string} title
 * @property {[string, string][]} facts Captions with their values.
 * @property {string} note
 * @property {{ label: string, run(): Promise<unknown> }[]} answers Acceptance first, if it is open.
 * @property {{ label: string, href: string }} [link]
 */

/**
 * @typedef {object} InvitationKind
 * @property {string} path The page that opens `?join=CODE`.
 * @property {(code: string) => Promise<Invitation>} load
 */

/**
 * The page's content for an invitation link.
 * @param {InvitationKind} kind
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function openInvitation({ path, load }, code, signal) {
  /** @type {Invitation} */
  const dead = {
    title: messages.invitation.dead,
    facts: [],
    note: messages.invitation.deadIntro,
    answers: [],
    link: { label: messages.invitation.carryOn, href: path },
  };
  const loadOrDead = () =>
    load(code).catch((error) => {
      if (failedWith(error, 'unknown_code')) return dead;
      throw error;
    });
  const invitation = await loadOrDead();
  refreshWhenChanged(signal, invitation, loadOrDead);
  const area = h('div', { class: 'solo' });
  area.append(invitationCard(invitation, () => showStage(area, invitationCard(dead))));
  return area;
}

/**
 * @param {Invitation} invitation
 * @param {() => void} [onDead] Runs if its code turns out to have been used in the meantime.
 */
export function invitationCard({ title, facts, note, answers, link }, onDead) {
  const notice = new Notice();

  /** @param {() => Promise<unknown>} run */
  async function answer(run) {
    try {
      await run();
    } catch (error) {
      if (!onDead || !failedWith(error, 'unknown_code')) throw error;
      onDead();
    }
  }

  const buttons = answers.map(({ label, run }, index) =>
    button(label, () => notice.attempt(() => answer(run)), index === 0 ? 'primary' : ''),
  );
  const rows = facts.map(([caption, value]) =>
    h('div', {}, h('dt', {}, caption), h('dd', {}, h('bdi', {}, value))),
  );
  return h(
    'section',
    { class: 'card centred' },
    h('h2', {}, title),
    rows.length > 0 && h('dl', { class: 'facts' }, rows),
    h('p', { class: 'muted' }, note),
    h(
      'div',
      { class: 'actions' },
      buttons,
      link && h('a', { class: 'button', href: link.href }, link.label),
    ),
    notice.element,
  );
}

/**
 * A field for an invitation's code or its whole link. A wrong one is answered beside the field.
 * @param {InvitationKind} kind
 */
export function invitationForm({ path, load }) {
  return new TextForm({
    name: 'invitation',
    label: messages.invitation.code,
    action: messages.invitation.join,
    attributes: { maxlength: 500 },
    onSubmit: async (typed) => {
      const code = typed.match(/[?&]join=([\w-]+)/)?.[1] ?? typed;
      await load(code);
      await navigate(`${path}?join=${encodeURIComponent(code)}`);
    },
  }).element;
}
