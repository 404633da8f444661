// The page's labels, which the tutor sends in the learner's language.

/** @type {Record<string, string>} */
let labels = {};
/** @type {string | null} */
let labelLanguage = null;

/**
 * @param {string} language
 * @param {Record<string, string>} words
 */
export function learnWords(language, words) {
  labels = words;
  labelLanguage = language;
  document.documentElement.lang = language;
}

export function wordsLanguage() {
  return labelLanguage;
}

/** @param {string} name A label's name, or a piece's letter. */
export function word(name) {
  return labels[name] ?? '';
}
