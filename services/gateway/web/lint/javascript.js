// Reports globals, static members and methods that the oldest supported browser lacks.

import { RULE_META, data, isMissing } from './support.js';

const { builtins, regular_expressions: patterns } = data.javascript;
const interfaces = { ...data.api, ...builtins };

/** A lint knows no types, so a method is missing when no interface has a supported one so named. */
function findMissingMethods() {
  const present = Object.values(interfaces).filter((feature) => !isMissing(feature));
  const members = present.flatMap(Object.entries);
  const missing = new Set();
  for (const [name, feature] of members) {
    if (isMissing(feature) && !feature.__compat.status?.experimental) missing.add(name);
  }
  for (const [name, feature] of members) {
    if (!isMissing(feature)) missing.delete(name.replace('_static', ''));
  }
  return missing;
}

const missingMethods = findMissingMethods();

function isMissingMember(owner, name) {
  const members = interfaces[owner] ?? interfaces[owner[0].toUpperCase() + owner.slice(1)];
  return isMissing(members?.[`${name}_static`] ?? members?.[name]);
}

export const javascriptRule = {
  meta: RULE_META,
  create(context) {
    const { sourceCode } = context;
    const report = (node, name) => context.report({ node, messageId: 'missing', data: { name } });
    return {
      Identifier(node) {
        if (!sourceCode.isGlobalReference(node)) return;
        if (isMissing(interfaces[node.name] ?? data.api.Window[node.name])) report(node, node.name);
      },
      'MemberExpression[computed=false]'(node) {
        const { object, property, parent } = node;
        if (sourceCode.isGlobalReference(object) && isMissingMember(object.name, property.name)) {
          report(node, `${object.name}.${property.name}`);
        } else if (parent.callee === node && missingMethods.has(property.name)) {
          if (property.type === 'Identifier') report(property, `${property.name}()`);
        }
      },
      'Literal[regex]'(node) {
        const looksBehind = /\(\?<[=!]/.test(node.regex.pattern);
        if (looksBehind && isMissing(patterns.lookbehind_assertion)) report(node, 'lookbehind');
      },
    };
  },
};
