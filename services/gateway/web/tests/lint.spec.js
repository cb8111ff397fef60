import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';

const eslint = new ESLint({ cwd: resolve(import.meta.dirname, '..') });

for (const [extension, source, feature] of [
  ['js', 'AbortSignal.any([]);', 'AbortSignal.any'],
  ['js', 'Promise.withResolvers();', 'Promise.withResolvers'],
  ['js', 'document.body.showPopover();', 'showPopover()'],
  ['js', 'requestIdleCallback(focus);', 'requestIdleCallback'],
  ['js', "/(?<=a)b/.test('');", 'lookbehind'],
  ['css', 'a { color: light-dark(#000, #fff); }', 'light-dark()'],
  ['css', 'a { --ink: light-dark(#000, #fff); }', 'light-dark()'],
  ['css', 'a { color: color-mix(in srgb, red, blue); }', 'color-mix()'],
  ['css', 'a { & b { color: red; } }', 'nesting'],
  ['css', 'a:user-invalid { color: red; }', ':user-invalid'],
]) {
  test(`the lint refuses ${source}`, async () => {
    const filePath = `public/assets/example.${extension}`;
    const [{ messages }] = await eslint.lintText(source, { filePath });
    expect(messages.map(({ message }) => message)).toEqual([`Safari 16 lacks ${feature}.`]);
  });
}
