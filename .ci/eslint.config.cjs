// A page inlines its scripts into one scope. So a script may use the names that the others declare,
// if every page that has it has them too.

const { readdirSync, readFileSync } = require("node:fs");
const { recommended } = require("@eslint/js").configs;
const { browser } = require("globals");

const FOLDER = "replay/pages/templates";
const files = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));
const found = (name, pattern) => [...readFileSync(`${FOLDER}/${name}`, "utf8").matchAll(pattern)].map((one) => one[1]);
const pages = files(".html").map((page) => found(page, /inline\("(\w+\.js)"\)/g));

function declaredIn(script) {
  const names = (pattern) => found(script, pattern).flatMap((list) => list.match(/\w+/g));
  return [
    ...names(/^(?:const|function|async function) (\w+|\{.*?\})/gm).map((name) => [name, "readonly"]),
    ...names(/^let (\w+)/gm).map((name) => [name, "writable"]),
  ];
}

function globalsFor(script) {
  const own = pages.filter((page) => page.includes(script));
  const beside = files(".js").filter((other) => other !== script && own.length && own.every((page) => page.includes(other)));
  return { ...browser, ...Object.fromEntries(beside.flatMap(declaredIn)) };
}

module.exports = files(".js").map((script) => ({
  files: [`${FOLDER}/${script}`],
  languageOptions: { sourceType: "script", parserOptions: { ecmaFeatures: { impliedStrict: true } }, globals: globalsFor(script) },
  rules: {
    ...recommended.rules,
    "no-unused-vars": ["error", { vars: "local" }],
    eqeqeq: "error",
    "no-var": "error",
    "prefer-const": "error",
    "no-eval": "error",
    // Users' text must stay text.
    "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
  },
}));
