// A list whose items can be ticked, and moved up or down.

import { announce, h } from '../../core/dom.js';
import { iconButton } from '../../ui/icons.js';

/**
 * @param {object} options
 * @param {string} options.label
 * @param {string[]} options.all
 * @param {string[]} options.chosen In their order.
 * @param {(value: string) => string} options.titleOf
 * @param {(value: string) => HTMLElement[]} [options.fieldsOf]
 * @param {(chosen: string[]) => void} options.onChange
 */
export function orderedChoice({ label, all, chosen, titleOf, fieldsOf, onChange }) {
  const list = h(
    'ol',
    { class: 'ordered-choice', 'aria-label': label },
    [...new Set([...chosen, ...all])].map(item),
  );

  function report() {
    const ticked = [...list.querySelectorAll('input')].filter(({ checked }) => checked);
    onChange(ticked.map(({ value }) => value));
  }

  /** @param {string} value */
  function item(value) {
    const title = titleOf(value);
    const box = h('input', {
      type: 'checkbox',
      value,
      checked: chosen.includes(value),
      onchange: report,
    });

    /** @param {'up' | 'down'} way */
    function move(way) {
      // The neighbour moves, so that the button keeps the focus.
      const neighbour = way === 'up' ? element.previousElementSibling : element.nextElementSibling;
      if (!neighbour) return;
      element.insertAdjacentElement(way === 'up' ? 'afterend' : 'beforebegin', neighbour);
      announce(`${title} is number ${[...list.children].indexOf(element) + 1}.`);
      report();
    }

    /** @type {HTMLElement} */
    const element = h(
      'li',
      {},
      h('label', { class: 'option' }, box, title),
      iconButton('previous', `Move up: ${title}`, () => move('up')),
      iconButton('next', `Move down: ${title}`, () => move('down')),
      fieldsOf && h('div', { class: 'names' }, fieldsOf(value)),
    );
    return element;
  }

  return list;
}
