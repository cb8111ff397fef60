// The site's name, pictures, colours, games and languages, beside a preview of them.

import { failedWith } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { button, card } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { ConsoleNotice, explain, invalidInput } from '../ui/failure.js';
import { form } from '../ui/form.js';
import { actions, callout, page } from '../ui/layout.js';
import { keepUnsaved, loadUnsaved } from '../unsaved.js';
import { gameFields, languageFields, loadUsualNames } from './games.js';
import { colourFields, nameField } from './name-and-colours.js';
import { pictureFields } from './pictures.js';
import { previews } from './preview.js';

/** @typedef {Api.Schemas['Brand']} Brand */
/** @typedef {Api.Schemas['BrandInUse']} Look A brand, with its gaps filled from the settings. */
/** @typedef {{ brand: Brand, look: Look, change(changes: Brand): void }} Editor */

const TYPING_PAUSE_MS = 200;
const UNSAVED = 'brand';

export async function render() {
  /** @type {Look} */
  const stored = await request('GET', '/brand');
  /** @type {{ brand: Brand, expectedVersion: number } | undefined} */
  const kept = loadUnsaved(UNSAVED);
  const edit = kept ?? { brand: structuredClone(stored.brand), expectedVersion: stored.version };
  /** @returns {Promise<Look>} */
  const tryOut = () => request('PUT', '/brand', { brand: edit.brand, dryRun: true });
  const usualNames = await loadUsualNames(stored.allLanguages);
  const look = kept ? await tryOut().catch(() => stored) : stored;
  const preview = h('div', { class: 'stack' }, previews(look, stored, usualNames));
  const previewNotice = new ConsoleNotice();
  let timer = 0;

  /** @param {Brand} changes */
  function change(changes) {
    Object.assign(edit.brand, changes);
    keepUnsaved(UNSAVED, edit);
    clearTimeout(timer);
    timer = setTimeout(drawPreview, TYPING_PAUSE_MS);
  }

  async function drawPreview() {
    const asked = timer;
    try {
      const tried = await tryOut();
      if (asked !== timer) return;
      previewNotice.clear();
      fill(preview, previews(tried, stored, usualNames));
    } catch (error) {
      // Not through `say`, which would scroll away from a colour that is half typed.
      if (asked === timer) fill(previewNotice.element, h('p', { class: 'bad' }, explain(error)));
    }
  }

  async function save() {
    /** @type {Look} */
    const saved = await request('PUT', '/brand', edit).catch(explainConflict);
    keepUnsaved(UNSAVED, undefined);
    document.documentElement.dataset.siteName = saved.name;
    await refresh('The brand is saved. Players see it from their next page on.');
  }

  /** @param {unknown} error */
  async function explainConflict(error) {
    if (!failedWith(error, 'stale_move')) throw error;
    edit.expectedVersion = (await request('GET', '/brand')).version;
    throw invalidInput(
      'Not saved, because somebody else has changed the brand. Save again to replace theirs ' +
        'with yours, or discard your changes to see theirs.',
    );
  }

  function discard() {
    keepUnsaved(UNSAVED, undefined);
    return refresh();
  }

  const editor = { brand: edit.brand, look, change };
  const cards = [
    card('Name and colours', nameField(editor), colourFields(editor)),
    card('Pictures', pictureFields(editor)),
    card('Games', gameFields(editor, usualNames)),
    card('Languages', languageFields(editor)),
  ];
  return page(
    {
      title: 'Brand',
      intro: 'Whatever you leave empty follows the server’s settings.',
      tools: actions(button('Discard changes', discard)),
    },
    kept && callout('warning', h('p', {}, 'This holds changes that you have not saved.')),
    h(
      'div',
      { class: 'pair branding' },
      form(cards, 'Save the brand', save),
      card('Preview', previewNotice.element, preview),
    ),
  );
}
