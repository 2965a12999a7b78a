import { DOWNLOAD_DAYS } from '~/features/audit/lifetimes'
import { issueDownloadPath } from '~/features/audit/plugin/offer.server'
import { DOWNLOAD, PAIRING } from '~/features/audit/tokens.server'
import { endConnection } from '~/features/care/connection.server'
import type { CareSite } from '~/features/care/coverage'
import { unmarkExpected } from '~/features/care/findings/expected.server'
import {
  abandonSite,
  putOnPlan,
  settleMove,
  takeOffPlan,
} from '~/features/care/manage-sites.server'
import { SITES_PATH } from '~/features/care/paths'
import { managedBy } from '~/features/ownership/access.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import { isTicked } from '~/platform/forms/fields'
import { nothingChanged, successNotice, type Notice } from '~/platform/http/notice'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import type { TokenKind } from '~/platform/security/tokens.server'
import { refusalNotices } from '../refusals'
import { pathFor, requireSite, type Viewer } from '../viewer.server'

type Context = { tx: Transaction; viewer: Viewer; site: CareSite; typed(name: string): string }

/** `next` is the page to show, if not the site's own. */
type Change = (context: Context) => Promise<Notice & { next?: string }>

const withdraw = (tx: Transaction, siteId: string, { purpose }: TokenKind) =>
  tx.token.deleteMany({ where: { siteId, purpose } })

const forOwners =
  (change: Change): Change =>
  (context) => {
    if (managedBy(context.viewer.user)) return change(context)
    throw new Response('Only an owner can remove or delete a site.', { status: 403 })
  }

const answerMove =
  (isMove: boolean): Change =>
  async ({ tx, site, typed }) => {
    if (!(await settleMove(tx, site.id, typed('movingTo'), isMove)))
      return nothingChanged('That move has been answered, or the site now reports another address.')
    return isMove
      ? successNotice('Move confirmed', 'The site keeps its history at its new address.')
      : successNotice('Move refused', 'We take no scan from that address.')
  }

const shared: Record<string, Change> = {
  'confirm-move': answerMove(true),
  'refuse-move': answerMove(false),

  async unmark({ tx, site, typed }) {
    const id = typed('finding')
    if (!(await tx.findingRecord.count({ where: { id, siteId: site.id, closedAt: null } })))
      return nothingChanged('That finding is no longer open.')
    await unmarkExpected(tx, id)
    return successNotice('No longer expected', 'It is back among the open findings.')
  },

  async 'plugin-link'({ tx, site, viewer }) {
    const text = `Send this page’s address to the site’s administrator, or carry on here. It needs no sign-in, and works for ${DOWNLOAD_DAYS} days.`
    const next = await issueDownloadPath(tx, { siteId: site.id, userId: viewer.user.id })
    const links = [{ label: 'Back to the site’s page', href: pathFor(viewer, site.id) }]
    return { ...successNotice('Plugin link issued', text), links, next }
  },

  async disconnect({ tx, site, viewer }) {
    await endConnection(tx, site.id, viewer.isStaff ? 'staff' : 'team')
    // An old link would hand out a new code.
    await withdraw(tx, site.id, DOWNLOAD)
    return successNotice(
      'Site disconnected',
      'Its list of software is deleted, and its plugin says so at its next check-in.',
    )
  },
}

const teamOnly: Record<string, Change> = {
  async 'put-on-plan'({ tx, site }) {
    const refusal = await putOnPlan(tx, site)
    return refusal ? refusalNotices[refusal] : successNotice('The site is on your plan')
  },

  remove: forOwners(async ({ tx, site }) => {
    await takeOffPlan(tx, site.id, 'team')
    await withdraw(tx, site.id, DOWNLOAD)
    // The code of a site that has never connected would take the place back.
    if (!site.connection) await withdraw(tx, site.id, PAIRING)
    const text = 'Its place is free, and its list of software is deleted. Its history stays.'
    return { ...successNotice('Site removed from your plan', text), next: SITES_PATH }
  }),

  delete: forOwners(async ({ tx, site, typed }) => {
    if (!isTicked(typed('understood')))
      return nothingChanged('To delete the site, tick the box that says its history will be lost.')
    await abandonSite(tx, site.id)
    const text = 'Its reports, scans and findings are gone.'
    return { ...successNotice('Site deleted', text), next: SITES_PATH }
  }),
}

/** Handles a button on a site's page. Returns what to say, and where. */
export async function changeSite(viewer: Viewer, id: string, fields: FormData) {
  const changes = new Map(Object.entries({ ...shared, ...(!viewer.isStaff && teamOnly) }))
  const typed = (name: string) => String(fields.get(name) ?? '')
  const { next = pathFor(viewer, id), ...notice } = await transact(async (tx) => {
    const site = await requireSite(tx, viewer, id)
    const change = changes.get(typed('change'))
    if (change) return change({ tx, viewer, site, typed })
    const known = [...changes.keys()].join(', ')
    throw new Response(`“change” must be one of: ${known}.`, { status: 400 })
  })
  if (typed('change') === 'delete') await purgeOwnerlessSites()
  return { next, notice }
}
