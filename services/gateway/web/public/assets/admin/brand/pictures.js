// The logo and the wordmark, for each theme. A brand holds them in base64.

import { h } from '../../core/dom.js';
import { actionButton } from '../ui/actions.js';
import { ConsoleNotice, invalidInput } from '../ui/failure.js';
import { field } from '../ui/fields.js';

const MAX_KIB = 256;
const TITLES = {
  logo: 'Logo',
  darkLogo: 'Logo in the dark',
  wordmark: 'Wordmark',
  darkWordmark: 'Wordmark in the dark',
};

/** @param {import('./brand.js').Editor} editor */
export function pictureFields(editor) {
  const help =
    `SVG, PNG, JPEG, GIF or WebP, each of up to ${MAX_KIB} KiB. A logo stands beside the name, ` +
    'and a wordmark takes the place of both.';
  const fields = Object.entries(TITLES).map(([name, title]) => pictureField(editor, name, title));
  return [h('p', { class: 'help' }, help), ...fields];
}

/**
 * A browser tells the kinds of raster apart by itself, but shows an SVG only if it is told.
 * @param {string} base64
 */
export function pictureAddress(base64) {
  const isSvg = /^(\xEF\xBB\xBF)?\s*</.test(atob(base64.slice(0, 64)));
  return `data:image/${isSvg ? 'svg+xml' : 'png'};base64,${base64}`;
}

/**
 * @param {import('./brand.js').Editor} editor
 * @param {string} name
 * @param {string} title
 */
function pictureField({ brand, change }, name, title) {
  const notice = new ConsoleNotice();
  const input = h('input', { type: 'file', accept: 'image/*' });
  const remove = actionButton('Remove', () => set(undefined), { about: title });
  const thumbnail = h('img', { alt: '', 'data-theme': name.startsWith('dark') ? 'dark' : 'light' });
  show(brand.pictures?.[name]);

  /** @param {string | undefined} base64 */
  function show(base64) {
    remove.hidden = !base64;
    thumbnail.hidden = !base64;
    if (base64) thumbnail.src = pictureAddress(base64);
  }

  /** @param {string | undefined} base64 */
  function set(base64) {
    const pictures = { ...brand.pictures };
    if (base64) pictures[name] = base64;
    else {
      delete pictures[name];
      input.value = '';
      input.focus();
    }
    show(base64);
    change({ pictures });
  }

  async function take() {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MAX_KIB * 1024) {
      input.value = '';
      throw invalidInput(`That file is larger than the limit of ${MAX_KIB} KiB.`);
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    set(btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
  }

  input.addEventListener('change', () => notice.attempt(take));
  return h(
    'div',
    { class: 'inline-form picture-field' },
    field(title, input),
    thumbnail,
    remove,
    notice.element,
  );
}
