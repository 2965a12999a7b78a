import { db } from '~/platform/db/client.server'
import { jsonDownload } from '~/platform/http/json-download.server'
import { findSuppression } from '~/platform/mail/suppression.server'
import { accountFields, organizationFields, type StandaloneModel } from './exported-fields.server'
import { readHoldings } from './holdings.server'
import { readSummaries, type Reader } from './read-rows.server'
import type { Subject } from './subject.server'

async function readChanges(subjectId = '') {
  const orderBy = { changedAt: 'asc' } as const
  const changes = await db().protectiveChange.findMany({ where: { subjectId }, orderBy })
  return changes.map(({ kind, changedAt }) => ({ kind, changedAt: new Date(Number(changedAt)) }))
}

async function standaloneRows({ email, user }: Subject): Promise<Record<StandaloneModel, unknown>> {
  return {
    Suppression: await findSuppression(email),
    ProtectiveChange: user && (await readChanges(user.id)),
    // A post's result can be read only with its id, which we do not keep.
    PostResult: undefined,
    // It is about someone who is gone, and names nobody.
    Erasure: undefined,
  }
}

/** What is held about a subject, and nothing about anyone else: no mail body, hash, seed or link. */
export async function personalDataDownload(subject: Subject, reader: Reader) {
  const { email, user } = subject
  const {
    Suppression: mailStopped,
    ProtectiveChange: accountChanges,
    PostResult,
    Erasure,
    ...otherTables
  } = await standaloneRows(subject)
  const data = {
    exportedAt: new Date(),
    email,
    ...(reader === 'self' && { notIncluded: 'Our staff’s notes. Contact us for a copy of them.' }),
    account:
      user && (await db().user.findUnique({ where: { id: user.id }, select: accountFields })),
    accountChanges,
    organization:
      user &&
      (await db().organization.findUnique({
        where: { id: user.organizationId ?? '' },
        select: organizationFields(user),
      })),
    ...(await readHoldings(subject, reader)),
    summaries: readSummaries(subject),
    mailStopped,
    ...otherTables,
  }
  return jsonDownload('personal-data.json', data)
}
