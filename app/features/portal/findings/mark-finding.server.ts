import { evidenceVersion, markExpected } from '~/features/care/findings/expected.server'
import { transact } from '~/platform/db/client.server'
import type { Answers } from '~/platform/forms/definition'
import { FormError } from '~/platform/forms/form-error'
import { errorNotice, nothingChanged, successNotice } from '~/platform/http/notice'
import type { expectedForm } from '../forms'
import { pathFor, requireSite, type Viewer } from '../viewer.server'

const evidenceChanged = (href: string) =>
  errorNotice(
    'The evidence has changed',
    'A scan or a newly disclosed flaw has changed this finding since you opened it, so it is not marked. Read it again before you accept it.',
    [{ label: 'Read the new evidence', href }],
  )

const alreadyMarked = (reason: string | null, href: string) =>
  errorNotice(
    'Already marked as expected',
    `Someone else has marked it, with the reason “${reason}”. Yours is not saved. To replace theirs, first select “No longer expected” on the site’s page.`,
    [{ label: 'See the existing mark', href }],
  )

export const markFinding = (
  viewer: Viewer,
  siteId: string,
  id: string,
  answers: Answers<typeof expectedForm>,
) =>
  transact(async (tx) => {
    await requireSite(tx, viewer, siteId)
    const row = await tx.findingRecord.findFirst({ where: { id, siteId } })
    if (!row) throw new Response('There is no such finding.', { status: 404 })
    if (row.closedAt) return nothingChanged('That finding is no longer open.')
    if (evidenceVersion(row) !== answers.evidenceVersion) {
      const notice = evidenceChanged(`${pathFor(viewer, siteId)}/findings/${id}`)
      throw new FormError({ status: 409, notice })
    }
    const { user, isStaff } = viewer
    if (row.expectedAt && row.expectedById !== user.id) {
      const notice = alreadyMarked(row.expectedReason, `${pathFor(viewer, siteId)}#expected`)
      throw new FormError({ status: 409, notice })
    }
    await markExpected(tx, id, { reason: answers.reason, userId: user.id, isStaff })
    return successNotice(
      'Marked as expected',
      'It stays on this page, and raises no alert unless its evidence changes.',
    )
  })
