import { checkPolar } from '~/features/billing/polar/check.server'
import { polarWarnings } from '~/features/billing/sync/billing-health.server'
import { canSendMail, postmark } from '~/platform/mail/postmark.server'
import { settings } from '~/platform/settings/settings.server'
import { fail, note, ok, type Check } from './finding'
import { notificationChecks } from './notifications'

async function mail() {
  if (!canSendMail()) return note('Not asked, because there is no token.')
  const server = await postmark().getServer()
  // The SDK resolves any 200, even a proxy's HTML page.
  if (!server.Name) return fail('The reply was not from Postmark. Check POSTMARK_API_URL.')
  if (server.DeliveryType === 'Sandbox') return fail('This sandbox server delivers no mail.')
  const opens = `The token opens the server "${server.Name}"`
  if (!server.TrackOpens) return ok(`${opens}, which has open tracking off`)
  return note(
    `${opens}, which has open tracking on. It puts a tracking image in every mail, and the privacy page says that there are no trackers. Turn it off in the server's settings.`,
  )
}

async function payments() {
  if (!settings().POLAR_ACCESS_TOKEN) return note('Not asked, because there is no token.')
  const { problems, notes } = await checkPolar()
  if (problems.length > 0) return fail([problems.join('; '), ...notes].join('. Note: '))
  if (notes.length > 0) return note(notes.join('. '))
  return ok("The token reads subscriptions, orders and every product, at the catalog's prices")
}

async function reconciliation() {
  if (!settings().POLAR_ACCESS_TOKEN) return note('It does not run, because there is no token.')
  const { failure } = polarWarnings()
  return failure ? fail(failure) : ok('The server has reported no failure')
}

/** These only read: nothing is mailed or posted, and no checkout is made. */
export const providerChecks = (): Check[] => [
  { title: 'Postmark', run: mail },
  { title: 'Polar', run: payments },
  { title: 'Reconciliation', run: reconciliation },
  ...notificationChecks(),
]
