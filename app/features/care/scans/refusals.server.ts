// What wp-admin shows when a connection is refused. Each says what to do.
import { ScanError } from '~/features/audit/scan/scan-error'
import type { Connection, Site } from '~/platform/db/generated/client'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { carePlanOf, type CareSite, type Gap } from '../coverage'
import { sitePath, SITES_PATH } from '../paths'
import { SUSPENSION_DAYS } from '../scan-schedule'
import { nameOf } from '../site-url'

export const getNewCode = () =>
  `Get a new pairing code from the site’s page at ${absoluteUrl(SITES_PATH)}`

/** Anyone can send a request in a member's name, so its plugin is told nothing of their plan. */
function gapToTell({ careSince, hasOwnCode, lead }: CareSite, gap: Gap): Gap {
  if (careSince || hasOwnCode || (lead?.kind !== 'audit' && lead?.kind !== 'trial')) return gap
  return lead.trialEndsAt ? 'trial_ended' : 'no_plan'
}

export function notCovered(site: CareSite, actual: Gap) {
  const gap = gapToTell(site, actual)
  const plan = carePlanOf(site.organization)
  const [sites, plans] = [absoluteUrl(SITES_PATH), absoluteUrl('/plans')]
  const messages: Record<Gap, string> = {
    over_limit: `The ${plan?.title} covers ${plural(plan?.maxSites ?? 0, 'site')}, and has no room for this one. Ask us for a larger plan, or remove another site and add this one at ${sites}`,
    not_on_plan: `This site is not on the ${plan?.title}, which has room for it. Add it at ${sites}`,
    trial_ended: `This site’s free trial has ended. To carry on with scheduled scans, choose a plan at ${plans} or, if you have one, add this site at ${sites}`,
    plan_ended: `The plan that covered this site has ended or is paused. You can still scan it yourself. For scheduled scans, have an owner of the account renew the plan at ${absoluteUrl('/account')}`,
    no_plan: `Scheduled scans come with a plan or a free trial, and neither covers this site. You can still scan it yourself. Choose a plan at ${plans} or, if you have one, add this site at ${sites}`,
  }
  return new ScanError(gap === 'over_limit' ? 'over_limit' : 'no_care', messages[gap])
}

export const trialIsTaken = () =>
  new ScanError(
    'over_limit',
    `A free trial covers one site, and another is connected. Disconnect that one first, or choose a plan at ${absoluteUrl('/plans')}`,
  )

export const needsOwnCode = () =>
  new ScanError(
    'unknown_token',
    `This site is already in your account, and connects only with a code of its own. ${getNewCode()}`,
  )

export const unknownConnection = () =>
  new ScanError(
    'unknown_token',
    `We no longer know this connection: the site was deleted from its account, or was connected again with another code. ${getNewCode()}`,
  )

export const lostInRestore = (restoredAt: Date) =>
  new ScanError(
    'unknown_token',
    `We have no record of this connection. On ${formatDate(restoredAt)} we restored our records from a backup, and connections made after that backup were lost. Add the site again if it is missing from your account. ${getNewCode()}`,
  )

export function connectionEnded({ endedBy }: Connection) {
  const causes = {
    site: 'An administrator disconnected this site in wp-admin. You can connect it again.',
    team: `Someone on the account’s team disconnected this site. ${getNewCode()}`,
    staff: `Our staff disconnected this site. ${getNewCode()}`,
    plan: `No plan covered this site for ${SUSPENSION_DAYS} days, so its connection has ended. Once one does, connect it again.`,
  }
  return new ScanError('disconnected', causes[endedBy ?? 'site'])
}

const whereToConfirm = ({ id, organizationId }: Site) =>
  organizationId
    ? `Someone on the account’s team can confirm that at ${absoluteUrl(sitePath(id))}`
    : `To confirm that, sign up with the trial’s email address at ${absoluteUrl('/auth/sign-up')}`

export const movePending = (site: Site) =>
  new ScanError(
    'move_pending',
    `We know this site as ${nameOf(site)}, and take no scan from here until it is confirmed that it has moved. ${whereToConfirm(site)}`,
  )

export const otherSite = (site: Site, url: string) =>
  new ScanError(
    'other_site',
    `This connection is for ${nameOf(site)}, and not for ${nameOf({ url })}. To have a second site scanned, add it at ${absoluteUrl(SITES_PATH)}`,
  )

export const otherSitesCode = (site: Site, url: string) =>
  new ScanError(
    'other_site',
    `This pairing code is for ${nameOf(site)}, and not for ${nameOf({ url })}. A second site or a copy needs a code of its own. Has the site moved? ${whereToConfirm(site)}`,
  )
