// The site's name, pictures, colours, games and languages, beside a preview of them.

import { failedWith } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { button, card } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { adoptBrand } from '../shell/masthead.js';
import { refresh } from '../shell/router.js';
import { ConsoleNotice, explain } from '../ui/failure.js';
import { submission } from '../ui/form.js';
import { actions, callout, page } from '../ui/layout.js';
import { keepUnsaved, loadUnsaved } from '../unsaved.js';
import { gameFields, languageFields, loadUsualNames } from './games.js';
import { mergeBrands } from './merge.js';
import { colourFields, nameField } from './name-and-colours.js';
import { pictureFields } from './pictures.js';
import { previews } from './preview.js';

/** @typedef {Api.Schemas['Brand']} Brand */
/** @typedef {Api.Schemas['BrandInUse']} Look A brand, with its gaps filled from the settings. */
/** @typedef {{ brand: Brand, look: Look, change(changes: Brand): void }} Editor */
/** @typedef {{ brand: Brand, seen: Brand, expectedVersion: number }} Edit */

const TYPING_PAUSE_MS = 200;
const UNSAVED = 'brand';

export async function render() {
  /** @type {Look} */
  const stored = await request('GET', '/brand');
  /** @type {Edit | undefined} */
  const kept = loadUnsaved(UNSAVED);
  if (kept) return brandPage(stored, kept, 'This holds changes that you have not saved.');
  const { brand, version } = stored;
  return brandPage(stored, {
    brand: structuredClone(brand),
    seen: brand,
    expectedVersion: version,
  });
}

/** @param {string[]} clashes */
function conflictNews(clashes) {
  const next =
    clashes.length > 0
      ? `You both changed ${new Intl.ListFormat('en').format(clashes)}, where saving again replaces theirs.`
      : 'Look it over, and save again.';
  return `Not saved, because somebody else has changed the brand. The form now has their changes and yours. ${next}`;
}

/**
 * @param {Look} stored
 * @param {Edit} edit
 * @param {string} [news] Why the form differs from what is stored.
 * @returns {Promise<HTMLElement>}
 */
async function brandPage(stored, edit, news) {
  /** @returns {Promise<Look>} */
  const tryOut = () => request('PUT', '/brand', { brand: edit.brand, dryRun: true });
  const usualNames = await loadUsualNames(stored.allLanguages);
  const look = news ? await tryOut().catch(() => stored) : stored;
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
    try {
      const { brand, expectedVersion } = edit;
      /** @type {Look} */
      const saved = await request('PUT', '/brand', { brand, expectedVersion });
      keepUnsaved(UNSAVED, undefined);
      adoptBrand(saved);
      await refresh('The brand is saved. Players see it from their next page on.');
    } catch (error) {
      if (!failedWith(error, 'stale_move')) throw error;
      await goOnFromTheirs();
    }
  }

  async function goOnFromTheirs() {
    /** @type {Look} */
    const theirs = await request('GET', '/brand');
    const { brand, clashes } = mergeBrands(edit.seen, edit.brand, theirs.brand);
    const merged = { brand, seen: theirs.brand, expectedVersion: theirs.version };
    const redrawn = await brandPage(theirs, merged, conflictNews(clashes));
    keepUnsaved(UNSAVED, merged);
    element.replaceWith(redrawn);
    /** @type {HTMLElement} */ (redrawn.querySelector('.callout p')).focus();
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
  const { onsubmit, controls } = submission('Save the brand', save, 'primary');
  const element = page(
    {
      title: 'Brand',
      intro: 'Whatever you leave empty follows the server’s settings.',
      tools: actions(button('Discard changes', discard)),
    },
    news && callout('warning', h('p', { tabindex: -1 }, news)),
    h(
      'form',
      { class: 'pair branding', onsubmit },
      h('div', { class: 'stack' }, cards),
      h(
        'div',
        { class: 'stack beside' },
        controls,
        card('Preview', previewNotice.element, preview),
      ),
    ),
  );
  return element;
}
