import { beforeAll, expect, test } from 'vitest'
import { clientFor, createUser } from '../../../dev/harness/accounts'
import { sendLead, staffClient } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { readRouteTable } from '../../../dev/harness/route-table'
import { useSite } from '../../support/use-site'

const site = useSite()

const { routes } = await readRouteTable()
const adminRoutes = routes.filter(({ path }) => /^\/admin\b/.test(path))

const fields = contactFields({ k7q: 'spam' })
// Enough to make each action act, if it were to run.
const postedFields = { status: 'won', shown: 'new', confirmation: fields.email, change: 'opt-out' }
let leadId

beforeAll(async () => {
  leadId = await sendLead(site, '/contact', fields)
})

/** Every request that reaches an admin route. Remix runs a loader or an action alone for `_data`, without its parents. */
const requests = adminRoutes.flatMap((route) =>
  [route.hasLoader && 'GET', route.hasAction && 'POST']
    .filter(Boolean)
    .flatMap((method) => [{}, { _data: route.id }].map((query) => ({ route, method, query }))),
)

async function send(client, { route, method, query }) {
  const path = route.path.replace(/:\w+/g, leadId)
  const url = `${path}?${new URLSearchParams({ email: fields.email, ...query })}`
  const response = await (method === 'GET' ? client.get(url) : client.post(url, postedFields))
  // A form that is kept links to sign-in instead of redirecting there.
  const link =
    response.status === 401
      ? /"([\w/-]+\?returnTo=%2Fadmin)/.exec(response.text.split('<main').at(-1))?.[1]
      : null
  const redirect = link ?? response.location ?? response.headers.get('X-Remix-Redirect')
  const answer = redirect ? redirect.split('?')[0] : response.status
  return { label: `${method} ${url}`, answer, text: response.text }
}

test('the table has the admin routes, and each has a loader to guard its page', () => {
  const paths = adminRoutes.map(({ path }) => path)
  expect(paths).toEqual(expect.arrayContaining(['/admin', '/admin/leads.csv']))
  expect(adminRoutes.filter(({ hasLoader }) => !hasLoader)).toEqual([])
  expect(new Set(requests.map(({ method }) => method))).toEqual(new Set(['GET', 'POST']))
})

async function staffWhoSkippedTheCode() {
  const user = await createUser(site, { staff: true })
  return clientFor(site, { ...user, totpKey: undefined })
}

const clientOf = (options) => async () => clientFor(site, await createUser(site, options))

test.each([
  ['an anonymous visitor', async () => createClient(site), '/auth'],
  ['an ordinary user', clientOf({}), 403],
  ['an ordinary user with a second factor', clientOf({ totp: true }), 403],
  ['staff with no second factor', clientOf({ staff: true, totp: false }), '/account/two-step'],
  ['staff who have not given their code', staffWhoSkippedTheCode, '/auth'],
])('every admin route refuses %s', async (_who, makeClient, refusal) => {
  const client = await makeClient()
  for (const request of requests) {
    const { label, answer, text } = await send(client, request)
    expect(answer, label).toBe(refusal)
    expect(text, label).not.toContain(fields.message)
  }
  expect(await site.sql('SELECT flagged, staff_status FROM leads')).toEqual([
    { flagged: 1, staff_status: 'new' },
  ])
})

test('staff are let in, and no GET changes anything', async () => {
  const staff = await staffClient(site)
  for (const request of requests.filter(({ method }) => method === 'GET')) {
    const { label, answer, text } = await send(staff, request)
    // The lead's id is no report's, customer's or site's, so those routes have nothing to show.
    const isOfNothing = /^\/admin\/(reports\/|sites\/:id|customers\/:id($|\/summaries))/.test(
      request.route.path,
    )
    expect(String(answer), label).toMatch(isOfNothing ? /^404$/ : /^(200|\/admin.*)$/)
    if (request.route.path === '/admin/leads/:id') expect(text, label).toContain(fields.message)
  }
  expect(await site.sql('SELECT flagged, staff_status FROM leads')).toEqual([
    { flagged: 1, staff_status: 'new' },
  ])
})
