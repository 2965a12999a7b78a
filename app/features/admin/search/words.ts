import { domainToUnicode } from 'node:url'
import { truncate } from '~/platform/text'

const WORD_MAX = 32

// Letters with a stroke, and ligatures, which NFKD does not decompose.
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i' }

// A change to the words of a lead needs a migration that sets `searchable` back to false.
const INNER_MARK = /(?<=[\p{L}\p{N}])['&\u00ad\u2010-\u2015-](?=[\p{L}\p{N}])/gu
// The dots of "J.P.Morgan" and the first of "J. P. Morgan", but not that of "example.com".
const INITIAL_DOT = /(?<=(?<![\p{L}\p{N}])\p{L})\.(?:(?=\p{L})| (?=\p{L}(?![\p{L}\p{N}])))/gu

/** With no case or accents, and one kind of apostrophe. */
const plainText = (text: string) =>
  text
    .toLowerCase()
    .replace(/\bhttps?:\/\/|\bwww\./g, ' ')
    .replace(/\bxn--[a-z0-9-]+/g, (label) => domainToUnicode(label) || label)
    .replace(/[‘’ʻʼ`´′]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[øłđßæœı]/g, (letter) => PLAIN[letter] ?? letter)
    // Chinese and Japanese put no space between words, so each character counts as a word.
    .replace(/\p{sc=Han}/gu, ' $& ')

/** The words of a text, grouped where only punctuation parts them: `[['st'], ['mary', 's']]`. */
function compoundsOf(text: string) {
  const hyphenated = plainText(text).replace(INITIAL_DOT, '-').replace(INNER_MARK, '-')
  const compounds = hyphenated.match(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? []
  return compounds.map((compound) => compound.split('-'))
}

const distinct = (words: string[]) => [...new Set(words.map((word) => truncate(word, WORD_MAX)))]

/** The distinct words of a query, split at every mark. */
export const wordsOf = (text: string) => distinct(compoundsOf(text).flat())

/** A query, and if it has inner punctuation also its joined form, so that O'Brien finds OBrien. */
export function spellingsOf(query: string) {
  const compounds = compoundsOf(query)
  // An email with other punctuation is another person's.
  if (query.includes('@') || compounds.every((parts) => parts.length === 1)) return [query]
  return [query, compounds.map((parts) => parts.join('')).join(' ')]
}

type Searched = 'email' | 'name' | 'company' | 'website' | 'utmSource' | 'utmCampaign'

type Contact = Partial<Record<Searched, string | null>> & {
  phoneCall?: { phone: string | null } | null
}

/** As one word with inner punctuation, so that it is found with or without its area code. */
const digitGroups = (phone: string | null = null) => phone?.replace(/\D+/g, '-')

/** Each part, alone and joined to those after it: O'Brien gives `o`, `obrien` and `brien`. */
export const wordsOfLead = ({ email, name, company, website, ...lead }: Contact) =>
  distinct(
    [
      email,
      name,
      company,
      website,
      lead.utmSource,
      lead.utmCampaign,
      digitGroups(lead.phoneCall?.phone),
    ]
      .flatMap((text) => compoundsOf(text ?? ''))
      .flatMap((parts) => parts.flatMap((part, index) => [part, parts.slice(index).join('')])),
  )
