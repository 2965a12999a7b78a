import { domainToUnicode } from 'node:url'
import { truncate } from '~/platform/text'

const WORD_MAX = 32

// Letters with a stroke, and ligatures, which NFKD does not decompose.
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i' }

/** The distinct words of a text, with no case or accents. Used for both leads and queries. */
export function wordsOf(text: string) {
  const plain = text
    .toLowerCase()
    .replace(/\bhttps?:\/\/|\bwww\./g, ' ')
    .replace(/\bxn--[a-z0-9-]+/g, (label) => domainToUnicode(label) || label)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[øłđßæœı]/g, (letter) => PLAIN[letter] ?? letter)
  // Chinese and Japanese put no space between words, so each character counts as a word.
  const words = plain.replace(/\p{sc=Han}/gu, ' $& ').match(/[\p{L}\p{N}]+/gu) ?? []
  return [...new Set(words.map((word) => truncate(word, WORD_MAX)))]
}

type Contact = Record<'email' | 'name' | 'company' | 'website', string | null>

export const wordsOfLead = ({ email, name, company, website }: Contact) =>
  wordsOf([email, name, company, website].join(' '))
