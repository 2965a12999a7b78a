import { expect } from 'vitest'
import { downloadOf, organizationOf } from '../../../support/customers'

const sorted = (items) => [...items].sort()

const sitesOf = (model, { organization }) =>
  model.sites.filter((one) => organization && one.organization === organization)

async function checkAccountPage(model, account) {
  const { dom } = await account.client.get('/account')
  const hosts = dom.querySelectorAll('#sites h3').map(({ text }) => text)
  expect(sorted(hosts), 'sites').toEqual(sorted(sitesOf(model, account).map(({ host }) => host)))
  const requests = dom.querySelectorAll('#requests li')
  expect(requests, 'requests').toHaveLength(
    model.leads.filter(({ owner }) => owner === account).length,
  )

  const shown = dom
    .querySelectorAll('button[name=subscription]')
    .map(({ attributes }) => attributes.value)
  const theirs = model.subscriptions.filter(
    ({ buyer }) => account.role === 'owner' && buyer === account.organization,
  )
  const current = theirs.findLast(({ polar }) => polar.status !== 'canceled') ?? theirs.at(-1)
  expect(shown, 'subscriptions').toEqual(current ? [current.polar.id] : [])
}

async function checkDownload(model, account, emails) {
  const data = await downloadOf(account)
  const about = model.leads.filter((lead) => lead.about.account === account)
  expect(sorted(data.requests.map(({ id }) => id)), 'exported leads').toEqual(
    sorted(about.map(({ id }) => id)),
  )

  const mail = data.mail
    .filter(({ recipient }) => recipient)
    .map(({ kind, recipient }) => `${kind} ${recipient}`)
  const theirs = model.mail.filter(({ to }) => to.account === account)
  expect(sorted(mail), 'exported mail').toEqual(
    sorted(theirs.map(({ kind, to }) => `${kind} ${to.email}`)),
  )

  const ordersShown = data.requests.filter(({ details }) => details?.plan).map(({ id }) => id)
  const others = about.filter(
    (lead) => model.isAnothers(lead, account) && ordersShown.includes(lead.id),
  )
  expect(
    others.map(({ id }) => id),
    'others’ orders',
  ).toEqual([])

  const text = JSON.stringify(data)
  const strangers = emails.filter(
    (email) => email !== account.email && !account.earlier.includes(email),
  )
  expect(
    strangers.filter((email) => text.includes(email)),
    'others’ emails',
  ).toEqual([])
  const reported = data.requests.flatMap(({ reports = [] }) =>
    reports.map(({ content }) => new URL(content.siteUrl).host),
  )
  expect(
    sitesOf(model, account).map(({ host }) => host),
    'exported reports',
  ).toEqual(expect.arrayContaining(reported))
}

/** Nothing is lost, nothing erased is left, and no running subscription is unknown. */
async function checkStored(site, model, earlier) {
  const stored = async (table) =>
    (await site.sql(`SELECT id FROM ${table}`)).map(({ id }) => id).filter((id) => !earlier.has(id))
  expect(sorted(await stored('leads')), 'stored leads').toEqual(
    sorted(model.leads.map(({ id }) => id)),
  )
  expect(sorted(await stored('reports')), 'stored reports').toEqual(
    sorted(model.sites.map(({ path }) => path.split('/').at(-1))),
  )
  const running = site.polar.subscriptions.filter(
    ({ id, status }) => status !== 'canceled' && !earlier.has(id),
  )
  expect(await stored('subscriptions'), 'known subscriptions').toEqual(
    expect.arrayContaining(running.map(({ id }) => id)),
  )
}

export async function checkEveryone({ site, model, emails, earlier }) {
  await checkStored(site, model, earlier)
  for (const account of model.accounts) {
    await checkAccountPage(model, account)
    await checkDownload(model, account, emails)
  }
}

/** Each account asks for every report and every portal by its id, whoever's it is. */
export async function checkDirectAccess({ site, model, saw }) {
  for (const { link, lead, host, organization } of model.sites) {
    const { status } = await fetch(`${link}/report.json`, { redirect: 'manual' })
    const isOpen = lead && !organization && !link.includes('/account/')
    expect(status, `the link of ${host}`).toBe(isOpen ? 200 : 303)
  }
  for (const account of model.accounts) {
    for (const one of model.sites) {
      const { status } = await account.client.get(`${one.path}/report.json`)
      expect(status, one.host).toBe(sitesOf(model, account).includes(one) ? 200 : 404)
    }
    for (const { buyer, polar } of model.subscriptions) {
      const { status, location } = await account.client.post('/account/portal', {
        subscription: polar.id,
      })
      const isTheirs = account.role === 'owner' && buyer === account.organization
      expect(status, 'portal').toBe(isTheirs ? 303 : 404)
      if (!isTheirs) continue
      const isShared = model.subscriptions.some(
        (one) =>
          one.polar.customer_id === polar.customer_id &&
          one.buyer !== buyer &&
          (model.membersOf(one.buyer).length > 0 || one.polar.status !== 'canceled'),
      )
      // Polar's customer may have been made for an earlier organization, under an email since given up.
      const { external_id, email } = polar.customer
      const isKnownAsTheirs =
        external_id === (await organizationOf(site, account)) ||
        model.membersOf(buyer).some((one) => one.role === 'owner' && one.email === email)
      expect(location.startsWith(site.polar.url), 'an opened portal').toBe(
        !isShared && isKnownAsTheirs,
      )
      if (location.startsWith(site.polar.url)) saw('a portal')
    }
  }
}
