// What the oldest supported browser lacks, by MDN's compatibility data. The ready-made plugins miss
// static methods such as AbortSignal.any, and functions in the value of a custom property.

import { createRequire } from 'node:module';

/** Older iPhones, and Telegram on them, have no later one. */
export const OLDEST_SAFARI = 16;

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether the data knows a feature, and that Safari for iOS lacks it under its standard name. */
export function isMissing(feature) {
  const statements = feature?.__compat?.support.safari_ios;
  return statements !== undefined && ![statements].flat().some(coversOldest);
}

function coversOldest(statement) {
  const version = Number.parseFloat(String(statement.version_added).replace('≤', ''));
  const isStandard = !statement.prefix && !statement.alternative_name && !statement.flags;
  return isStandard && version <= OLDEST_SAFARI;
}

export const RULE_META = {
  type: 'problem',
  messages: { missing: `Safari ${OLDEST_SAFARI} lacks {{name}}.` },
};
