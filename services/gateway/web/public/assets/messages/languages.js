/**
 * The languages of the interface, each with its own name for itself. Each has a catalogue in this
 * folder, named by its code.
 * @type {Record<string, string>}
 */
export const LANGUAGES = {
  en: 'English',
  vi: 'Tiếng Việt',
};
