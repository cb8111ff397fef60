// Reports the properties, values, selectors and at-rules that the oldest supported browser lacks.

import { RULE_META, data, isMissing } from './support.js';

const { properties, selectors, types } = data.css;
const functions = { ...types.image, ...types.gradient, ...types.color, ...types };

/** An iPhone has no cursor and no forced colours, and takes user-select with a prefix. */
const HARMLESS = ['cursor', 'forced-color-adjust', 'user-select'];

export const cssRule = {
  meta: RULE_META,
  create(context) {
    const { sourceCode } = context;

    function check(node, name, feature) {
      if (isMissing(feature)) context.report({ node, messageId: 'missing', data: { name } });
    }

    return {
      Declaration(node) {
        const { property } = node;
        if (HARMLESS.includes(property)) return;
        check(node, property, properties[property]);
        // Read as text, because the parser leaves a custom property's value unparsed.
        const value = sourceCode.getText(node.value);
        for (const [, name] of value.matchAll(/([\w-]+)\(/g)) {
          check(node, `${name}()`, functions[name]);
        }
        for (const keyword of value.split(/[\s,]+/)) {
          check(node, `${property}: ${keyword}`, properties[property]?.[keyword]);
        }
      },
      'Rule Rule, Rule Atrule': (node) => check(node, 'nesting', selectors.nesting),
      'PseudoClassSelector, PseudoElementSelector'(node) {
        check(node, `:${node.name}`, selectors[node.name]);
      },
      Atrule: (node) => check(node, `@${node.name}`, data.css['at-rules'][node.name]),
    };
  },
};
