import { endedHereAlert, type Ending } from '~/features/care/alerts/alerts'
import { sendAlert } from '~/features/care/alerts/send-alert.server'
import { liveConnection } from '~/features/care/connection-state'
import { endConnection } from '~/features/care/connection.server'
import { coverageOf, type CareSite } from '~/features/care/coverage'
import { unmarkExpected } from '~/features/care/findings/expected.server'
import {
  abandonSite,
  confirmMove,
  namesakesOnPlan,
  putOnPlan,
  refuseMove,
  takeOffPlan,
  type Refusal,
} from '~/features/care/manage-sites.server'
import { SITES_PATH } from '~/features/care/paths'
import { managedBy } from '~/features/organizations/access.server'
import { DOWNLOAD, issueDownloadPath, PAIRING } from '~/features/organizations/site-tokens.server'
import { DOWNLOAD_DAYS } from '~/features/organizations/token-lifetimes'
import { transact, type Transaction } from '~/platform/db/client.server'
import { isTicked } from '~/platform/forms/fields'
import { errorNotice, nothingChanged, successNotice, type Notice } from '~/platform/http/notice'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import type { TokenKind } from '~/platform/security/tokens.server'
import { pathFor, requireSite, type Viewer } from '../viewer.server'

export const refusalNotices: Record<Refusal, Notice> = {
  no_plan: errorNotice(
    'No plan is running',
    'A site is added to a plan, and your organization has none. A free audit needs no plan.',
    [
      { label: 'See the plans', href: '/plans' },
      { label: 'Get a free audit', href: '/audit' },
    ],
  ),
  full: errorNotice(
    'Your plan is full',
    'It has reached its site limit. An owner can remove a site, on that site’s page, or ask us for a larger plan.',
    [{ label: 'Contact us about your plan', href: '/contact' }],
  ),
}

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

const forShownMove =
  (change: Change): Change =>
  async (context) =>
    context.site.movingTo === context.typed('movingTo')
      ? change(context)
      : nothingChanged('That move has been answered, or the site now reports another address.')

/** Paid care never stops unannounced, whoever stops it. */
async function announce({ tx, site, viewer }: Context, ending: Ending) {
  if (!liveConnection(site) || !site.careSince || !coverageOf(site).isCovered) return
  const who = viewer.isStaff
    ? 'Our staff'
    : (await tx.user.findUniqueOrThrow({ where: { id: viewer.user.id } })).email
  await sendAlert(tx, endedHereAlert(site, who, ending))
}

const HAS_NAMESAKE =
  'Another entry for that address is already on the plan, and one site would count twice toward its limit. An owner can first remove that entry, on its own page.'

const shared: Record<string, Change> = {
  'confirm-move': forShownMove(async ({ tx, site, typed }) => {
    const outcome = await confirmMove(tx, site, typed('movingTo'))
    if (outcome === 'taken') return nothingChanged(HAS_NAMESAKE)
    const absorbed = outcome === 'absorbed' ? ' It replaces the unused entry for that address.' : ''
    return successNotice(
      'Move confirmed',
      `The site keeps its history at its new address.${absorbed}`,
    )
  }),

  'refuse-move': forShownMove(async ({ tx, site }) => {
    await refuseMove(tx, site.id)
    return successNotice('Move refused', 'We take no scan from that address.')
  }),

  async unmark({ tx, site, typed }) {
    const id = typed('finding')
    const row = await tx.findingRecord.findFirst({ where: { id, siteId: site.id, closedAt: null } })
    if (!row) return nothingChanged('That finding is no longer open.')
    if (!row.expectedAt) return nothingChanged('That finding is not marked as expected.')
    await unmarkExpected(tx, id)
    return successNotice('No longer expected', 'It is back among the open findings.')
  },

  async 'plugin-link'({ tx, site, viewer }) {
    const text = `Send this page’s address to the site’s administrator, or carry on here. It needs no sign-in, and works for ${DOWNLOAD_DAYS} days.`
    const next = await issueDownloadPath(tx, { siteId: site.id, userId: viewer.user.id })
    const links = [{ label: 'Back to the site’s page', href: pathFor(viewer, site.id) }]
    return { ...successNotice('Plugin link issued', text, links), next }
  },

  async disconnect(context) {
    const { tx, site, viewer } = context
    if (!liveConnection(site)) return nothingChanged('This site is not connected.')
    await announce(context, 'disconnect')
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
    if (!site.careSince && (await namesakesOnPlan(tx, site, site.url)).length > 0)
      return nothingChanged(HAS_NAMESAKE)
    const refusal = await putOnPlan(tx, site)
    return refusal ? refusalNotices[refusal] : successNotice('The site is on your plan')
  },

  remove: forOwners(async (context) => {
    const { tx, site } = context
    if (!site.careSince) return nothingChanged('This site is not on your plan.')
    await announce(context, 'remove')
    await takeOffPlan(tx, site.id, 'team')
    await withdraw(tx, site.id, DOWNLOAD)
    // The code of a site that has never connected would put it back on the plan.
    if (!site.connection) await withdraw(tx, site.id, PAIRING)
    const text =
      'It no longer counts toward the site limit, and its list of software is deleted. Its history stays.'
    return { ...successNotice('Site removed from your plan', text), next: SITES_PATH }
  }),

  delete: forOwners(async (context) => {
    const { tx, site, typed } = context
    if (!isTicked(typed('understood')))
      return nothingChanged('To delete the site, tick the box that says its history will be lost.')
    await announce(context, 'delete')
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
