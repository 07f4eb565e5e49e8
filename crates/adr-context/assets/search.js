// Ranks the records for a query as `adr search` does. `search/ranking.rs` has the same formulas, with their reasons.
// biome-ignore-all lint/correctness/noUnusedVariables: The page joins this file with the scripts that use it.

/**
 * @typedef {{ id: string, path: string, bytes: number, newness: number, holders: string[], title: string, body: string, decision: string }} Indexed
 * @typedef {{ saturation: number, length: number, title: number, decision: number, phrase: number, newness: number, rescored: number }} Weights
 * @typedef {{ weights: Weights, words: Map<string, string>, stems: Map<string, string>, records: Indexed[] }} Index
 * @typedef {{ codes: string[], forms: string[] }} Term The codes that stand for a word of the query, and the words that have them.
 * @typedef {{ id: string, via?: string }} Hit `via` is the superseded record that matched in its place.
 */

const CJK = "\\u3040-\\u30fa\\u30fc-\\u30ff\\u1100-\\u11ff\\uac00-\\ud7af\\u3400-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{2ffff}";
const IS_CJK = new RegExp(`^[${CJK}]`, "u");
const WORDS = new RegExp(`[${CJK}]+|(?:(?![${CJK}])[\\p{Alphabetic}\\p{N}])+`, "gu");
const MOST_TERMS = 32;
/** A word that is still being typed stands for at most this many. */
const MOST_COMPLETIONS = 12;

/** @type {Index | undefined} */
let loadedIndex;

/** It is parsed at the first search, so that the page loads without it. @type {() => Index} */
function searchIndex() {
  if (!loadedIndex) {
    const stored = JSON.parse(document.getElementById("_index")?.textContent ?? "");
    loadedIndex = { ...stored, words: new Map(Object.entries(stored.words)), stems: new Map(Object.entries(stored.stems)) };
  }
  return /** @type {Index} */ (loadedIndex);
}

/** Where a script has no spaces, each pair of neighbouring characters is a word. @type {(text: string) => string[]} */
function wordsOf(text) {
  return (text.replace(/[İı]/g, "i").toLowerCase().match(WORDS) ?? []).flatMap((run) => {
    const characters = [...run];
    if (!IS_CJK.test(run) || characters.length === 1) return [run];
    return characters.slice(1).map((second, at) => characters[at] + second);
  });
}

/** The codes for a word. One that the log lacks may be another form of a word, or the start of one. @type {(word: string) => string[]} */
function codesOf(word) {
  const { words, stems } = searchIndex();
  if (IS_CJK.test(word)) return [...words].filter(([known]) => known.includes(word)).map(([, code]) => code);
  const bare = word.replace(/(ations?|ings?|e?s|ed|ly)$/, "");
  for (const form of [word, bare, `${bare}e`, bare.replace(/(.)\1$/, "$1"), word.replace(/y$/, "i")]) {
    const code = words.get(form) ?? stems.get(form);
    if (code) return [code];
  }
  if (/\d/.test(word)) return [];
  const longer = [...words].filter(([known, code]) => code && known.startsWith(word)).sort(([a], [b]) => a.length - b.length);
  return [...new Set(longer.map(([, code]) => code))].slice(0, MOST_COMPLETIONS);
}

/** The terms of a query, and the pairs of them that follow each other. @type {(query: string) => { terms: Term[], phrases: string[] }} */
function termsOf(query) {
  const { words } = searchIndex();
  const withoutStopWords = (/** @type {string} */ text) => wordsOf(text).filter((word) => words.get(word) !== "").slice(0, MOST_TERMS);
  const typed = withoutStopWords(query).map(codesOf);
  // A record may say "retry policy" of what the query calls `RetryPolicy`.
  const humps = query.match(/\b[A-Za-z]*([a-z][A-Z]|[A-Z][A-Z][a-z])[A-Za-z]*/g) ?? [];
  const parts = withoutStopWords(humps.join(" ").replace(/(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z])/g, " ")).filter((part) => part.length > 1);
  const distinct = new Map([...typed, ...parts.map(codesOf)].map((codes) => [codes.join(), codes]));
  const terms = [...distinct.values()].map((codes) => {
    const wanted = new Set(codes);
    return { codes, forms: [...words].filter(([, code]) => code && wanted.has(code)).map(([form]) => form) };
  });
  return { terms, phrases: [...new Set(typed.slice(1).map((codes, at) => `${typed[at][0]} ${codes[0]}`))] };
}

/** @type {(text: string, codes: string[]) => number} */
function occurrences(text, codes) {
  let count = 0;
  for (const code of codes) {
    for (let at = text.indexOf(` ${code} `); at >= 0; at = text.indexOf(` ${code} `, at + 1)) count += 1;
  }
  return count;
}

/** @type {(counts: number[], rarities: number[], relativeLength: number) => number} */
function bm25(counts, rarities, relativeLength) {
  const { saturation, length } = searchIndex().weights;
  const damping = saturation * (1 - length + length * relativeLength);
  return counts.reduce((sum, count, at) => sum + (rarities[at] * count * (saturation + 1)) / (count + damping), 0);
}

/** The records that have any of the terms, the best first. @type {(terms: Term[], phrases: string[]) => Indexed[]} */
function ranked(terms, phrases) {
  const { records, weights } = searchIndex();
  const count = (/** @type {string} */ text) => terms.map((term) => occurrences(text, term.codes));
  const counted = records.map((record, place) => {
    const inPhrases = phrases.map((phrase) => occurrences(record.body, [phrase]));
    return { record, place, score: 0, inBody: count(record.body), inTitle: count(record.title), inPhrases };
  });
  const inverseFrequency = (/** @type {number} */ having) => Math.log((records.length + 1) / (having + 0.5));
  const rarity = (/** @type {unknown[]} */ having) => inverseFrequency(Math.max(having.length, 1)) / inverseFrequency(1);
  const rarities = terms.map((_, at) => rarity(counted.filter((row) => row.inBody[at] + row.inTitle[at])));
  const phraseRarities = phrases.map((_, at) => rarity(counted.filter((row) => row.inPhrases[at])));
  const averageBytes = Math.max(records.reduce((sum, record) => sum + record.bytes, 0) / records.length, 1);
  for (const row of counted) {
    const length = row.record.bytes / averageBytes;
    row.score = bm25(row.inBody, rarities, length) + weights.title * bm25(row.inTitle, rarities, 1);
    row.score += weights.phrase * bm25(row.inPhrases, phraseRarities, length);
  }
  const found = counted.filter((row) => row.score > 0);
  const sort = () => found.sort((a, b) => b.score - a.score || b.place - a.place);
  for (const row of sort().slice(0, weights.rescored)) row.score += weights.decision * bm25(count(row.record.decision), rarities, 1);
  for (const row of found) row.score *= 1 + weights.newness * row.record.newness;
  return sort().map((row) => row.record);
}

/** The IDs that a name may mean: `44`, `0044` and `adr-44` are all `ADR-0044`. @type {(name: string, ids: string[]) => string[]} */
function named(name, ids) {
  const plain = (/** @type {string} */ id) => id.toLowerCase().replace(/[\s_-]+/g, " ").replace(/(\p{L}) (?=\d)/gu, "$1").replace(/(?<!\d)0+(?=\d)/g, "").trim();
  const wanted = plain(name);
  // Where files share a number, each ID has a qualifier: `ADR-0044@billing`.
  const meant = (/** @type {(id: string) => string} */ form) => ids.filter((id) => [id, id.split("@")[0]].some((own) => form(own) === wanted));
  const exact = meant(plain);
  return exact.length || !/^\d/.test(wanted) ? exact : meant((id) => plain(id).replace(/^\D+/, ""));
}

/**
 * The records that the query names come first. A superseded match gives its place to what holds instead, and follows at the end.
 * @type {(query: string, isRetired: (id: string) => boolean) => { hits: Hit[], terms: Term[] }}
 */
function find(query, isRetired) {
  const { records } = searchIndex();
  const ids = records.map((record) => record.id);
  const whole = [...named(query, ids), ...records.filter((record) => record.path === query).map((record) => record.id)];
  const asked = whole.length ? whole : (query.match(/\p{L}+[-_]?\d[\w.-]*\b/gu) ?? []).slice(0, 8).flatMap((word) => named(word, ids));
  // Every record has the "ADR" of "ADR-12".
  const { terms, phrases } = termsOf(whole.length ? query.replace(/^\D+(?=\d)/, "") : query);
  const matches = ranked(terms, phrases);

  /** @type {Map<string, Hit>} */
  const hits = new Map();
  for (const record of [...records.filter(({ id }) => asked.includes(id)), ...matches]) {
    for (const id of record.holders) if (!hits.has(id)) hits.set(id, { id, via: record.id });
    if (!record.holders.length && !hits.has(record.id)) hits.set(record.id, { id: record.id });
  }
  for (const { id } of matches) if (!hits.has(id)) hits.set(id, { id });
  const others = [...hits.values()].filter((hit) => !asked.includes(hit.id));
  others.sort((a, b) => Number(isRetired(a.id)) - Number(isRetired(b.id)));
  return { hits: [...[...new Set(asked)].map((id) => ({ id })), ...others], terms };
}

/** The words around the best match in a record's text, with the terms marked. @type {(body: Element, terms: Term[]) => (Node | string)[]} */
function snippet(body, terms) {
  const [LEAD, LENGTH] = [60, 200];
  const sources = terms.filter((term) => term.forms.length).map(({ forms }) => {
    const any = `(?:${forms.join("|")})`;
    return IS_CJK.test(forms[0]) ? any : `(?<![a-z0-9À-ӿ])${any}(?![a-z0-9À-ӿ])`;
  });
  const patterns = sources.map((source) => new RegExp(source, "iu"));
  let best = { text: "", distinct: 0 };
  for (const block of body.querySelectorAll("p, li, dd, td, h2, h3, h4, pre")) {
    const text = (block.textContent ?? "").replace(/\s+/g, " ").trim();
    const distinct = patterns.filter((pattern) => pattern.test(text)).length;
    if (distinct > best.distinct) best = { text, distinct };
  }
  if (!best.distinct) return [];
  const any = new RegExp(`(${sources.join("|")})`, "iu");
  const start = Math.max(best.text.search(any) - LEAD, 0);
  let text = best.text.slice(start, start + LENGTH);
  if (start > 0) text = text.replace(/^(\w{0,20} )?/, "…");
  if (start + LENGTH < best.text.length) text = text.replace(/( \w{0,20})?$/, "…");
  // Every second piece is a match.
  return text.split(any).map((piece, at) => (at % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece));
}

