import { domainToUnicode } from 'node:url'

export const ERASED = '[erased]'

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const anyOf = (...spellings: string[]) => `(?:${[...new Set(spellings)].map(literal).join('|')})`

/** Finds an email in free text: in any case, inside a URL, or with its domain in Unicode. */
export function mentionsOf(email: string) {
  const [local = '', domain = ''] = email.split('@')
  const locals = [local, encodeURIComponent(local), local.replaceAll("'", '&#x27;')]
  // pat@example.com is no part of jo.pat@example.com or pat@example.com.au, who are other people.
  const start = String.raw`(?:(?<![a-z0-9]|[a-z0-9][._+'-])|(?<=\\[nrt]|%[0-9a-f]{2}))`
  const end = '(?![a-z0-9]|[.-][a-z0-9])'
  const pattern = new RegExp(
    `${start}${anyOf(...locals)}(?:@|%40)${anyOf(domain, domainToUnicode(domain))}${end}`,
    'giu',
  )
  return {
    /** Every mention contains one of these, so SQL can prefilter with LIKE. */
    prefilters: locals
      .flatMap((one) => [`${one}@`, `${one}%40`])
      .map((prefilter) => prefilter.toLowerCase()),
    erase: (text: string) => text.replace(pattern, ERASED),
  }
}

export type Mentions = ReturnType<typeof mentionsOf>
