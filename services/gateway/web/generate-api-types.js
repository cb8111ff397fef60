// Writes the schemas of the OpenAPI document as types. With --check, fails if the file is stale.
// openapi-typescript needs the compiler's JavaScript API, which TypeScript 7 lacks.

import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const SOURCE = new URL('../../../docs/openapi.json', import.meta.url);
const TARGET = new URL('types/openapi.d.ts', import.meta.url);

function simplify(key, value) {
  if (key === '$ref') return value.replace('#/components/schemas/', '#/$defs/');
  // Protobuf gives every enum this value, but no reply holds it.
  if (key === 'enum') return value.filter((name) => name !== 'unspecified');
  // A reference with a description of its own would become a copy of its type.
  if (value?.$ref) return { $ref: value.$ref };
  return value;
}

const { schemas } = JSON.parse(readFileSync(SOURCE, 'utf8'), simplify).components;
const properties = Object.fromEntries(
  Object.keys(schemas).map((name) => [name, { $ref: `#/$defs/${name}` }]),
);
const root = { type: 'object', properties, required: Object.keys(schemas), $defs: schemas };
const types = await compile(root, 'Schemas', {
  additionalProperties: false,
  bannerComment: '// Generated from docs/openapi.json by `npm run generate`. Do not edit.',
  style: { printWidth: 100, singleQuote: true },
});

if (!process.argv.includes('--check')) {
  writeFileSync(TARGET, types);
} else if (readFileSync(TARGET, 'utf8') !== types) {
  console.error('types/openapi.d.ts is stale: run `npm run generate` in services/gateway/web.');
  process.exitCode = 1;
}
