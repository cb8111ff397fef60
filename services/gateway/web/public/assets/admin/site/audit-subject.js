// What an entry of the audit log is about, with each puzzle's changes apart.

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`;
/** The server writes an edit as: teapot (definition: "old" → "new", date: "" → "2031-05-01"). */
const DIFFERENCE = new RegExp(String.raw`(\w+): ${QUOTED} → ${QUOTED}`, 'g');
const EDIT = new RegExp(String.raw` \((?:${DIFFERENCE.source}(?:, )?)+\)`, 'g');

/** @param {string} text */
const unquoted = (text) => text.replace(/\\(["\\])/g, '$1');

/** @param {string} subject */
export function readSubject(subject) {
  const edits = [...subject.matchAll(EDIT)].map(({ 0: edit, index }) => ({
    puzzle: subject.slice(0, index).split(/[:;] /).at(-1),
    differences: [...edit.matchAll(DIFFERENCE)].map(([, column, before, after]) => ({
      column,
      before: unquoted(before),
      after: unquoted(after),
    })),
  }));
  return { summary: subject.replace(EDIT, ''), edits };
}
