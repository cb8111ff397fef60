// A sheet on its way in: what the server said of it, and what the editor has mended since.

import { withQuery } from '../../core/api.js';
import { RequestFailure, request } from '../requests.js';
import { keepUnsaved, loadUnsaved } from '../unsaved.js';

/** @import { ImportReply, Puzzle, SheetRow } from '../types.js' */

/** @typedef {{ dateOrder: string, encoding: string, allowUnknown: boolean }} ImportOptions */
/** @typedef {{ rows: SheetRow[], faults?: string[], warnings?: string[] }} Verdict */

const UNSAVED = 'sheet';

export class Sheet {
  /** @type {SheetRow[]} */
  rows = [];
  /**
   * Of the file as a whole, and of lines that could not be read as a row.
   * @type {string[]}
   */
  fileFaults = [];
  /** @type {string[]} */
  fileWarnings = [];
  /** From the first edit on, the rows are sent in place of the file. */
  isEdited = false;
  /** Whether the server has seen the rows as they stand. */
  isChecked = false;
  /** Whether a reload would lose what was mended. */
  isAtRisk = false;
  #revision = 0;
  #file;

  /**
   * @param {string} name
   * @param {Blob} file
   */
  constructor(name, file) {
    this.name = name;
    this.#file = file;
  }

  /** The sheet that was being mended when the page was last loaded. */
  static restore() {
    /** @type {Pick<Sheet, 'name' | 'rows' | 'fileFaults' | 'fileWarnings'> | undefined} */
    const kept = loadUnsaved(UNSAVED);
    return kept && Object.assign(new Sheet(kept.name, new Blob()), kept, { isEdited: true });
  }

  static forget() {
    keepUnsaved(UNSAVED, undefined);
  }

  get isReady() {
    const hasFaults = this.fileFaults.length > 0 || this.rows.some((row) => row.faults.length > 0);
    return this.isChecked && !hasFaults;
  }

  /**
   * @param {SheetRow} row
   * @param {Partial<Puzzle>} changes
   */
  edit(row, changes) {
    Object.assign(row.puzzle, changes);
    this.#markEdited();
  }

  /** @param {SheetRow} row */
  leaveOut(row) {
    this.rows = this.rows.filter((other) => other !== row);
    this.#markEdited();
  }

  /** Goes on without the lines that could not be read. */
  keepReadableRows() {
    this.fileFaults = [];
    this.#markEdited();
  }

  /** @param {ImportOptions} options */
  async check(options) {
    // As if with consent, so that a row which needs it is shown as a change and not as a fault.
    await this.#send(options, { dryRun: 'true', replace: 'true' });
  }

  /**
   * Returns nothing if the server found a fault, which the rows then show.
   * @param {ImportOptions} options
   * @param {boolean} mayReplace
   */
  import(options, mayReplace) {
    return this.#send(options, { replace: String(mayReplace) });
  }

  #markEdited() {
    this.isEdited = true;
    this.isChecked = false;
    this.#revision += 1;
    this.#keep();
  }

  #keep() {
    const { name, rows, fileFaults, fileWarnings } = this;
    this.isAtRisk = !keepUnsaved(UNSAVED, { name, rows, fileFaults, fileWarnings });
  }

  /**
   * @param {ImportOptions} options
   * @param {Record<string, string>} query
   * @returns {Promise<ImportReply | undefined>}
   */
  async #send({ dateOrder, encoding, allowUnknown }, query) {
    const path = withQuery('/puzzles/import', {
      ...query,
      allowUnknown: String(allowUnknown),
      dateOrder,
      encoding: this.isEdited ? undefined : encoding,
    });
    const revision = this.#revision;
    const puzzles = this.rows.map(({ puzzle: { byline, ...puzzle } }) => ({
      ...puzzle,
      ...byline,
      source: undefined,
    }));
    this.isChecked = false;
    try {
      /** @type {ImportReply} */
      const reply = await request('POST', path, this.isEdited ? puzzles : this.#file);
      // A verdict on older rows must not undo what was typed while it was on its way.
      if (revision === this.#revision) this.#take(reply);
      return reply;
    } catch (error) {
      if (!(error instanceof RequestFailure && error.code === 'invalid_sheet')) throw error;
      if (revision === this.#revision) this.#take({ rows: [], ...error.body });
      return undefined;
    }
  }

  /** @param {Verdict} verdict */
  #take({ rows, faults = [], warnings = [] }) {
    const strayFaults = withoutThoseOfRows(faults, rows, 'faults');
    if (this.isEdited) {
      this.#takeForEditedRows(rows, strayFaults);
      this.#keep();
    } else {
      this.rows = rows;
      this.fileFaults = strayFaults;
      this.fileWarnings = withoutThoseOfRows(warnings, rows, 'warnings');
    }
    this.isChecked = true;
  }

  /**
   * The server calls edited rows "item 1" and so on. The editor knows them by their sheet's numbers.
   * @param {SheetRow[]} checked
   * @param {string[]} strayFaults
   */
  #takeForEditedRows(checked, strayFaults) {
    const sent = this.rows;
    const bySource = new Map(checked.map((row) => [row.puzzle.source, row]));
    const renumber = (/** @type {string} */ text) =>
      text.replace(/\bitem (\d+)\b/g, (item, number) => sent[number - 1]?.puzzle.source ?? item);
    this.rows = sent.map((row, index) => {
      const item = `item ${index + 1}`;
      // A row that can no longer be read, such as one without a word, stays to be mended.
      const verdict = bySource.get(item) ?? {
        ...row,
        faults: strayFaults.filter((fault) => fault.startsWith(`${item}:`)),
      };
      return {
        ...verdict,
        puzzle: { ...verdict.puzzle, source: row.puzzle.source },
        faults: verdict.faults.map(renumber),
        warnings: verdict.warnings.map(renumber),
      };
    });
    const general = strayFaults.filter((fault) => !/^item \d+:/.test(fault));
    this.fileFaults = [...new Set([...this.fileFaults, ...general])];
  }
}

/**
 * @param {string[]} remarks Each starts with its source.
 * @param {SheetRow[]} rows
 * @param {'faults' | 'warnings'} kind
 */
function withoutThoseOfRows(remarks, rows, kind) {
  const sources = new Set(rows.flatMap((row) => (row[kind].length > 0 ? row.puzzle.source : [])));
  return remarks.filter((remark) => !sources.has(remark.split(':')[0]));
}
