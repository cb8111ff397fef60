// The console's sections, in the menu's order. Each is downloaded when it is first opened.

import { isInSiteLanguage } from '../offer.js';
import { hasScope, info } from '../session.js';

/**
 * @typedef {object} Section
 * @property {string} id Its address is #id.
 * @property {string} title
 * @property {string} group
 * @property {string} scope
 * @property {string} module Under admin/. It exports `render`, which takes the address's parameters.
 * @property {string} [game] A site without this game has no such section.
 */

/** @typedef {[id: string, title: string, scope: string, module: string, game?: string]} Row */

/** @type {[group: string, Row[]][]} */
const GROUPS = [
  [
    'Puzzles',
    [
      ['calendar', 'Calendar', 'puzzles', 'calendar/calendar.js'],
      ['prepare', 'Prepare a month', 'puzzles', 'prepare/prepare.js'],
      ['write', 'Write puzzles', 'puzzles', 'write/write.js'],
      ['dictionary', 'Dictionary links', 'puzzles', 'dictionary/dictionary.js'],
      ['proposals', 'Proposed words', 'puzzles', 'dictionary/proposals.js', 'noitu'],
      ['reports', 'Reports', 'stats', 'reports/reports.js'],
      ['statistics', 'Statistics', 'stats', 'statistics/statistics.js'],
    ],
  ],
  [
    'Moderation',
    [
      ['flags', 'Flags', 'moderation', 'moderation/flags.js'],
      ['winners', 'Winners', 'moderation', 'moderation/winners.js'],
      ['players', 'Players', 'moderation', 'moderation/players.js'],
      ['made', 'Players’ puzzles', 'moderation', 'moderation/custom-puzzles.js'],
      ['denied', 'Denied words', 'moderation', 'moderation/denied-words.js'],
    ],
  ],
  [
    'Site',
    [
      ['brand', 'Brand', 'access', 'brand/brand.js'],
      ['contests', 'Contests', 'contests', 'site/contests.js'],
      ['webhooks', 'Webhooks', 'webhooks', 'site/webhooks.js'],
      ['people', 'People and keys', 'access', 'site/access.js'],
      ['audit', 'Audit log', 'access', 'site/audit.js'],
      ['health', 'Health', 'stats', 'site/health.js'],
    ],
  ],
];

/** @type {Section[]} */
const SECTIONS = GROUPS.flatMap(([group, rows]) =>
  rows.map(([id, title, scope, module, game]) => ({ id, title, group, scope, module, game })),
);

export const offeredSections = () =>
  SECTIONS.filter(({ game }) => !game || (info?.games.includes(game) && isInSiteLanguage(game)));

export const permittedSections = () => offeredSections().filter(({ scope }) => hasScope(scope));
