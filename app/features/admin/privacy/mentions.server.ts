// Where other people's text mentions someone, and staff's edit of such a text.
import { staffSitePath } from '~/features/care/paths'
import { NO_EMAIL } from '~/features/leads/kinds/phone'
import { recordErasure } from '~/features/personal-data/erase/record.server'
import { matcherFor, mentionsOf } from '~/features/personal-data/mentions/find.server'
import {
  placeNames,
  places,
  readText,
  writeText,
  type TextRef,
  type TextRow,
} from '~/features/personal-data/mentions/places.server'
import type { Subject } from '~/features/personal-data/subject.server'
import { db, transact } from '~/platform/db/client.server'
import { oldestFirst } from '~/platform/db/paging.server'
import { cleanLine } from '~/platform/forms/clean'
import { FormError } from '~/platform/forms/form-error'
import { nothingChanged } from '~/platform/http/notice'
import { searchParam } from '~/platform/http/request-context.server'
import { returnPath } from '~/platform/http/return-path'
import { withQuery } from '~/platform/http/urls'
import { sha256 } from '~/platform/security/crypto.server'
import { formatDate } from '~/platform/time'
import { customerPath, leadPath, MENTION_PATH, PRIVACY_PATH } from '../paths'
import { choiceParam, numberedPage, shortSearchText } from '../query.server'

const PAGE_SIZE = 25

/** The page of whatever holds a text. A subscription may have no customer. */
async function ownerOf({ place }: TextRef, { ownerId }: Pick<TextRow, 'ownerId'>) {
  const where = { id: ownerId ?? '' }
  const [kind] = places[place].owner
  if (kind === 'lead') {
    const lead = await db().lead.findUnique({ where })
    return lead && { name: lead.email || lead.name, href: leadPath(lead.id) }
  }
  if (kind === 'site') {
    const site = await db().site.findUnique({ where })
    return site && { name: site.url, href: staffSitePath(site.id) }
  }
  const organization = await db().organization.findUnique({ where })
  return organization && { name: organization.name, href: customerPath(organization.id) }
}

/** The page of mentions that the request asks for. `path` is the URL of the first. */
export async function listMentions(
  request: Request,
  path: string,
  terms: string[],
  subject?: Subject,
) {
  const page = numberedPage(request, path, PAGE_SIZE)
  const rows = []
  let total = 0
  for await (const { place, id, ownerId, excerpt } of mentionsOf(terms, subject)) {
    total += 1
    if (total <= page.offset || rows.length === page.limit) continue
    rows.push({
      label: places[place].label,
      owner: await ownerOf({ place, id }, { ownerId }),
      parts: excerpt(),
      editPath: withQuery(MENTION_PATH, { place, id, returnTo: page.path }),
    })
  }
  return { rows, total, ...page.linksAmong(total) }
}

export type Mentions = Awaited<ReturnType<typeof listMentions>>

async function findCallers(q: string) {
  const match = matcherFor([q])
  const leads = oldestFirst(200, ({ after, ...page }) =>
    db().lead.findMany({
      ...page,
      where: { email: NO_EMAIL, ...after },
      include: { phoneCall: true },
    }),
  )
  const callers = []
  for await (const { id, name, company, phoneCall, createdAt } of leads) {
    const details = [company, phoneCall?.phone, formatDate(createdAt)].filter(Boolean).join(' · ')
    if ([name, company, phoneCall?.phone].some((text) => text && match(text)))
      callers.push({ id, name, details })
  }
  return callers
}

/** For someone with no email to look up, or who has been erased. Null until something is typed. */
export async function searchByWords(request: Request) {
  const q = shortSearchText(request)
  if (!q) return null
  return {
    q,
    callers: await findCallers(q),
    mentions: await listMentions(request, withQuery(PRIVACY_PATH, { q }), [q]),
  }
}

export type WordSearch = Awaited<ReturnType<typeof searchByWords>>

export function textParam(request: Request): TextRef {
  const place = choiceParam(request, 'place', placeNames) ?? 'note'
  return { place, id: searchParam(request, 'id') ?? '' }
}

export const returnParam = (request: Request) =>
  returnPath(searchParam(request, 'returnTo'), PRIVACY_PATH)

export const TEXT_IS_GONE = nothingChanged('That text is no longer stored.')

/** Null if it has been deleted. */
export async function loadMention(ref: TextRef) {
  const row = await readText(db(), ref)
  if (!row) return null
  const { label, multiline = false } = places[ref.place]
  return {
    label,
    multiline,
    text: row.text,
    shown: sha256(row.text),
    owner: await ownerOf(ref, row),
  }
}

export type Mention = NonNullable<Awaited<ReturnType<typeof loadMention>>>

/** `shown` stands for the text that the form began with, so that a later change is not undone. */
export function editMention(ref: TextRef, answers: { text: string; shown: string }, actor: string) {
  const { max, multiline, owner } = places[ref.place]
  const text = multiline ? answers.text : cleanLine(answers.text)
  if ([...text].length > max) {
    throw new FormError({
      fields: { text: `Text must be ${max.toLocaleString('en-US')} characters or fewer` },
    })
  }
  return transact(async (tx) => {
    const row = await readText(tx, ref)
    if (!row) throw new FormError({ status: 409, notice: TEXT_IS_GONE })
    if (row.text === text) return
    if (sha256(row.text) !== answers.shown) {
      const links = [
        {
          label: 'Edit the new text (opens a new tab)',
          href: withQuery(MENTION_PATH, ref),
          inNewTab: true,
        },
      ]
      const notice = { ...nothingChanged('Someone changed this text after you opened it.'), links }
      throw new FormError({ status: 409, notice })
    }
    await writeText(tx, ref, text)
    await recordErasure(tx, { kind: 'edit', ...ref })
    if (owner[0] === 'lead' && row.ownerId) {
      await tx.leadEvent.create({ data: { leadId: row.ownerId, actor, type: 'mention-edited' } })
    }
  })
}
