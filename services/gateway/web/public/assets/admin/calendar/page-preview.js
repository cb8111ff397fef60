// Plays a day's puzzle on the players' own page, as a copy that has no day.

import { h } from '../../core/dom.js';
import { request, sitePath } from '../requests.js';
import { openPreviewDialog } from './preview-dialog.js';

/**
 * @param {import('./games.js').DailyGame} game
 * @param {string} date
 */
export async function openPagePreview({ id, name, title }, date) {
  /** @type {{ code: string }} */
  const { code } = await request('POST', `/games/${id}/custom`, { date, preview: true });
  openPreviewDialog(
    date,
    h('iframe', { class: 'page-preview', title, src: sitePath(`/${name}?code=${code}`) }),
  );
}
