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

/** Enough to know a number by, however its country and area codes are written. */
const PHONE_DIGITS = 7

// Scripts with no case, such as Chinese, put no space around a name.
const WORD = String.raw`[\p{LC}\p{N}]`

function spell(character: string) {
  if (/\s/.test(character)) return String.raw`\s+`
  if (/['’]/.test(character)) return "['’]"
  return `${character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')}\\p{M}*`
}

function sourceOf(term: string) {
  const digits = /^[\d\s+().-]+(?=$|[a-z. ]+\d+$)/i.exec(term)?.[0].replace(/\D/g, '') ?? ''
  if (digits.length >= PHONE_DIGITS) {
    return `${[...digits.slice(-PHONE_DIGITS)].join(String.raw`[\s().-]{0,3}`)}(?!\\d)`
  }
  const plain = term.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ')
  const isWord = (character = '') => new RegExp(WORD, 'u').test(character)
  const start = isWord(plain.at(0)) ? `(?<!${WORD}\\p{M}*)` : ''
  const end = isWord(plain.at(-1)) ? `(?!\\p{M}*${WORD})` : ''
  return start + ([...plain].map(spell).join('') || '(?!)') + end
}

/** Returns a function that finds the first of these terms as whole words, in any case or accents. */
export function matcherFor(terms: string[]) {
  const longestFirst = [...new Set(terms)].sort((a, b) => b.length - a.length)
  const pattern = new RegExp(longestFirst.map(sourceOf).join('|') || '(?!)', 'iu')
  return (text: string) => pattern.exec(text.normalize('NFD'))
}

function excerptOf({ input, index, 0: found }: RegExpExecArray) {
  const [before, after] = [[...input.slice(0, index)], [...input.slice(index + found.length)]]
  return {
    before: ((before.length > CONTEXT ? '…' : '') + before.slice(-CONTEXT).join('')).normalize(),
    found: found.normalize(),
    after: (after.slice(0, CONTEXT).join('') + (after.length > CONTEXT ? '…' : '')).normalize(),
  }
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
      const hits = rows.flatMap(({ text, ...row }) => {
        const found = match(text)
        return found ? { ...row, found } : []
      })
      const ownerIds = hits.flatMap(({ ownerId }) => ownerId ?? [])
      const going = subject && hits.length > 0 ? await erasedWith(subject, place, ownerIds) : []
      for (const { id, ownerId, found } of hits) {
        if (!going.includes(ownerId ?? ''))
          yield { place, id, ownerId, excerpt: () => excerptOf(found) }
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
