// Gathers each language's folder into the parts that the page fetches: one for each game, with its
// rules page, one each for friends, positions, drills and exporting logs, and a common one.
// The page imports them as "catalogue:index" and "catalogue:LANGUAGE/PART".

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { marked } from "marked";
import { FIRST_LANGUAGE, LANGUAGES } from "../../web/locales/languages.js";
import { readText } from "./files.js";

/** @import { Words } from "../../web/types.js" */

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LOCALES = `${ROOT}/web/locales`;
const COMMON = "common";
const ABOUT = "about";
const FRIENDS = "friends";
const POSITION = "position";
const PAD = "pad";
const DRILLS = "drills";
const RATING = "rating";
const EXPORT = "export";
const DAILY = "daily";
const STATISTICS = "statistics";
// The folder of the messages that replace others, for those who want the players' own terms.
const JARGON = "jargon";
// Such a term on a rules page, with its plain words as the title.
const TERM = /<abbr title="([^"]*)">([^<]*)<\/abbr>/g;
// What the home screen says of a game that has not been opened: these keys after the game's id, and
// any that has this comment above it in English.
const ON_EVERY_CARD = ["title", "full-title", "blurb", "duration"];
const MARKED = /^# On the home screen\.\r?\n([\w-]+)/gm;
// The settings list every game's, and must open at any table with no download.
const SETTING = /^\w+-setting-/;

const GAMES = readdirSync(`${ROOT}/web/games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
export const PARTS = [
  COMMON,
  ABOUT,
  ...GAMES,
  FRIENDS,
  POSITION,
  PAD,
  DRILLS,
  RATING,
  EXPORT,
  DAILY,
  STATISTICS,
];

/**
 * @param {string} language
 * @param {boolean} isJargon whether to give the files of the players' terms, or all the others
 */
function filesOf(language, isJargon = false) {
  const folder = `${LOCALES}/${language}`;
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return paths
    .filter((path) => path.endsWith(".ftl") && (dirname(path) === JARGON) === isJargon)
    .map((path) => ({ name: basename(path), text: readText(`${folder}/${path}`) }));
}

function homeScreenKeys() {
  const marked = filesOf(FIRST_LANGUAGE).flatMap(({ text }) => [...text.matchAll(MARKED)]);
  const usual = GAMES.flatMap((game) => ON_EVERY_CARD.map((key) => `${game}-${key}`));
  return new Set([...usual, ...marked.map(([, key]) => key)]);
}

/**
 * By part, as Fluent. A file belongs to the part with whose name its own begins.
 * @param {string} language
 * @param {boolean} isJargon
 */
export function messagesOf(language, isJargon = false) {
  const atHome = homeScreenKeys();
  const parts = Object.fromEntries(PARTS.map((name) => [name, ""]));
  for (const { name, text } of filesOf(language, isJargon)) {
    const [area] = name.split(/[-.]/);
    const withoutComments = text.replace(/^#.*\r?\n/gm, "");
    for (const entry of withoutComments.split(/^(?=[a-z][\w-]* *=)/m)) {
      const [key] = entry.split(/ *=/);
      const isCommon = !PARTS.includes(area) || atHome.has(key) || SETTING.test(key);
      parts[isCommon ? COMMON : area] += `${entry.trim()}\n`;
    }
  }
  return parts;
}

/**
 * The English pages are those of the manual.
 * @param {string} language
 * @param {string} game
 */
function rulesOf(language, game) {
  const folder = language === FIRST_LANGUAGE ? `${ROOT}/docs` : `${LOCALES}/${language}`;
  const page = marked.parse(readText(`${folder}/rules/${game}.md`), { async: false });
  const [plain, jargon] = [page.replace(TERM, "$1"), page.replace(TERM, "$2")];
  return plain === jargon ? { plain } : { plain, jargon };
}

/** @param {string} language */
const grammarOf = (language) => [`${LOCALES}/${language}/grammar.js`].find(existsSync);

/**
 * A part, but for any grammar.
 * @param {string} language
 * @param {string} part
 * @returns {Words}
 */
export function wordsOf(
  language,
  part,
  messages = messagesOf(language),
  jargon = messagesOf(language, true),
) {
  const rules = GAMES.includes(part) ? { [part]: rulesOf(language, part) } : undefined;
  return { messages: messages[part], jargon: jargon[part], rules };
}

/**
 * All the parts, for a program that is not the page.
 * @param {string} language
 */
export async function wholeLanguage(language) {
  const [messages, jargon] = [messagesOf(language), messagesOf(language, true)];
  const [common, ...others] = PARTS.map((part) => wordsOf(language, part, messages, jargon));
  const script = grammarOf(language);
  const grammar = script && (await import(pathToFileURL(script).href));
  return [{ ...common, grammar }, ...others];
}

export const CATALOGUE_MODULE = /^catalogue:/;

/** @param {string[]} languages */
export function indexModule(languages) {
  const importers = languages.map((language) => {
    const parts = PARTS.map((part) => `"${part}": () => import("catalogue:${language}/${part}")`);
    return `"${language}": {${parts}}`;
  });
  return `export default {${importers}};`;
}

/**
 * By language, since reading one again for each of its parts would be much of a build's time.
 * @type {Record<string, [messages: Record<string, string>, jargon: Record<string, string>]>}
 */
const alreadyRead = {};

/**
 * The source of one of those modules.
 * @param {string} name
 */
export function catalogueModule(name) {
  const [, language, part] = name.split(/[:/]/);
  if (!part) return indexModule(Object.keys(LANGUAGES));
  alreadyRead[language] ??= [messagesOf(language), messagesOf(language, true)];
  const words = JSON.stringify(wordsOf(language, part, ...alreadyRead[language]));
  const script = part === COMMON && grammarOf(language);
  if (!script) return `export default ${words};`;
  return `import * as grammar from ${JSON.stringify(script)};
    export default { ...${words}, grammar };`;
}
