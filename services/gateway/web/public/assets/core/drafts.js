// Carries what was typed over to the field that takes its field's place.

/**
 * @param {HTMLElement} area
 * @returns {HTMLInputElement[]}
 */
const fieldsIn = (area) => [...area.querySelectorAll('input')].filter(({ name }) => name);

/**
 * @param {HTMLElement} area
 * @returns {[string, string][]} The names and values of the fields that the player has changed.
 */
export function readDrafts(area) {
  return fieldsIn(area)
    .filter(({ type, value, defaultValue }) => type === 'text' && value !== defaultValue)
    .map(({ name, value }) => [name, value]);
}

/**
 * @param {HTMLElement} area
 * @param {[string, string][]} drafts
 */
export function restoreDrafts(area, drafts) {
  const values = new Map(drafts);
  for (const field of fieldsIn(area)) {
    const value = values.get(field.name);
    if (value === undefined) continue;
    field.value = value;
    field.dispatchEvent(new Event('input'));
  }
}
