// Finds a person's name, email or phone number in other people's text, for staff to judge.
import { setImmediate } from 'node:timers/promises'
import { isOrderKind } from '~/features/billing/orders/order'
import { contactOf, detailsOf, withDetails } from '~/features/leads/details'
import { db } from '~/platform/db/client.server'
import { readableEmail } from '~/platform/readable-host.server'
import { ERASED } from '../erase/erase-leads.server'
import type { Subject } from '../subject.server'
import { placeNames, places, selectTexts, type PlaceName, type TextRow } from './places.server'

const ROWS_PER_SLICE = 500
const LEADS_FOR_TERMS = 100
const CONTEXT = 60
const MENTIONS_MARKED = 6
const TURN_MS = 10

/** Enough to know a number by, however its country and area codes are written. */
const PHONE_DIGITS = 7

// Scripts with no case, such as Chinese, put no space around a name.
const WORD = String.raw`[\p{LC}\p{N}]`
const [STARTS_WORD, ENDS_WORD] = [new RegExp(`^${WORD}`, 'u'), new RegExp(`${WORD}$`, 'u')]

function spell(character: string) {
  if (/\s/.test(character)) return String.raw`\s+`
  if (/['’]/.test(character)) return "['’]"
  return `${character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')}\\p{M}*`
}

const unaccented = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ')

/** Any two spellings that match are the same after this. */
const fold = (text: string) => unaccented(text).replaceAll('’', "'").toLowerCase().toUpperCase()

/** `clue` is in the folded form of each text that matches, and costs far less to look for. */
function patternOf(term: string) {
  const digits = /^[\d\s+().-]+(?=$|[a-z. ]+\d+$)/i.exec(term)?.[0].replace(/\D/g, '') ?? ''
  if (digits.length >= PHONE_DIGITS) {
    const spaced = [...digits.slice(-PHONE_DIGITS)].join(String.raw`[\s().-]{0,3}`)
    return { clue: digits.slice(-1), pattern: new RegExp(`${spaced}(?!\\d)`) }
  }
  const plain = unaccented(term)
  const start = STARTS_WORD.test(plain) ? `(?<!${WORD}\\p{M}*)` : ''
  const end = ENDS_WORD.test(plain) ? `(?!\\p{M}*${WORD})` : ''
  let pattern: RegExp | undefined
  return {
    clue: fold(term),
    // Each letter's Unicode class is slow to compile, and anyone can send a hundred long names.
    get pattern() {
      return (pattern ??= new RegExp(
        start + ([...plain].map(spell).join('') || '(?!)') + end,
        'iu',
      ))
    },
  }
}

/** Returns a function that finds the longest of these terms as whole words, in any case or accents. */
export function matcherFor(terms: string[]) {
  const patterns = [...new Set(terms)].sort((a, b) => b.length - a.length).map(patternOf)
  return function match(text: string) {
    const [folded, decomposed] = [fold(text), text.normalize('NFD')]
    for (const term of patterns) {
      const found = folded.includes(term.clue) && term.pattern.exec(decomposed)
      if (found) return found
    }
    return null
  }
}

/** Keeps the whole words that are near a mention. */
function shorten(text: string, followsMention: boolean, precedesMention: boolean) {
  const characters = [...text]
  const head = followsMention ? characters.slice(0, CONTEXT).join('') : ''
  const tail = precedesMention ? characters.slice(-CONTEXT).join('') : ''
  if (head.length + tail.length >= text.length) return text
  return `${head.replace(/\s\S*$/, '')} … ${tail.replace(/^\S*\s/, '')}`
}

/** The text in parts, of which every second one is a mention. */
function excerptOf(text: string, match: ReturnType<typeof matcherFor>) {
  const parts = [text]
  for (let at = 0; at < parts.length && parts.length < 2 * MENTIONS_MARKED;) {
    const found = match(parts[at] ?? '')
    if (found) {
      const { input, index, 0: words } = found
      parts.splice(at, 1, input.slice(0, index), words, input.slice(index + words.length))
    } else at += 2
  }
  return parts
    .map((part) => part.normalize())
    .map((part, at) => (at % 2 ? part : shorten(part, at > 0, at < parts.length - 1)))
}

async function* slicesOf(place: PlaceName) {
  const [last] = await db().$queryRawUnsafe<{ row: bigint | null }[]>(
    `SELECT max(rowid) AS row FROM ${places[place].table}`,
  )
  const sql = `${selectTexts(place)} AND rowid > ? AND rowid <= ?`
  for (let start = 0; start < Number(last?.row); start += ROWS_PER_SLICE) {
    yield await db().$queryRawUnsafe<TextRow[]>(sql, start, start + ROWS_PER_SLICE)
    await setImmediate()
  }
}

/** Which of these leads, organizations or sites lose this text when the subject is erased. */
async function erasedWith(subject: Subject, place: PlaceName, ids: string[]) {
  const [owner] = places[place].owner
  const [id, select] = [{ in: ids }, { id: true }]
  if (owner === 'organization') return [subject.closingId]
  if (owner === 'site') {
    const sites = await db().site.findMany({ where: { id, OR: subject.sites }, select })
    return sites.map(({ id }) => id)
  }
  const own = await db().lead.findMany({ where: { id, ...subject.own }, select })
  const named =
    place === 'note' ? await db().lead.findMany({ where: { id, ...subject.named } }) : []
  return [...own, ...named.filter(({ kind }) => !isOrderKind(kind))].map(({ id }) => id)
}

/** Each text that holds one of the terms, but for those that go with `subject`. */
export async function* mentionsOf(terms: string[], subject?: Subject) {
  const match = matcherFor(terms)
  for (const place of placeNames) {
    for await (const rows of slicesOf(place)) {
      const hits = []
      let since = performance.now()
      for (const row of rows) {
        if (match(row.text)) hits.push(row)
        if (performance.now() - since < TURN_MS) continue
        await setImmediate()
        since = performance.now()
      }
      const ownerIds = hits.flatMap(({ ownerId }) => ownerId ?? [])
      const going = subject && hits.length > 0 ? await erasedWith(subject, place, ownerIds) : []
      for (const { id, ownerId, text } of hits) {
        if (!going.includes(ownerId ?? ''))
          yield { place, id, ownerId, excerpt: () => excerptOf(text, match) }
      }
    }
  }
}

/** The names, emails and phone numbers by which someone could have mentioned them. */
export async function termsOf({ email, emails, user, own, named }: Subject) {
  const terms = [user?.name, ...[email, ...emails].flatMap((one) => [one, readableEmail(one)])]
  for (const where of [own, named]) {
    const leads = await db().lead.findMany({
      where,
      include: withDetails,
      orderBy: { createdAt: 'desc' },
      take: LEADS_FOR_TERMS,
    })
    for (const lead of leads) {
      const { name, phone } = contactOf(lead.kind, detailsOf(lead))
      terms.push(name, phone)
    }
  }
  return [...new Set(terms.flatMap((term) => (term && term !== ERASED ? term : [])))]
}
