import { addSite } from '~/features/care/manage-sites.server'
import type { Actor } from '~/features/organizations/access.server'
import { transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { nothingChanged, successNotice } from '~/platform/http/notice'
import { refusalNotices } from '../site/change-site.server'

const PAST_HOME = /\/(wp-(admin|content|includes|json)|[^/]+\.(php|html?))(\/.*)?$/i

/** People paste the address of the screen that they are on. */
function homeOf(typed: string) {
  const url = new URL(typed)
  url.hostname = url.hostname.replace(/\.$/, '')
  return url.origin + url.pathname.replace(/\/+/g, '/').replace(PAST_HOME, '/')
}

/** Returns the site's id. */
export async function addOwnSite(user: Actor, url: string) {
  const result = await transact((tx) => addSite(tx, user.organizationId, homeOf(url)))
  if ('siteId' in result) return result.siteId
  throw new FormError({ status: 409, notice: refusalNotices[result.refusal] })
}

export async function setAlerts({ id, role }: Actor, choice: unknown) {
  if (choice !== 'on' && choice !== 'off')
    throw new Response('“alerts” must be on or off.', { status: 400 })
  if (role !== 'member' && choice === 'off')
    return nothingChanged('An owner always gets alerts, so that someone does.')
  await transact((tx) => tx.user.update({ where: { id }, data: { wantsAlerts: choice === 'on' } }))
  return successNotice(`Your alerts are ${choice}`)
}
