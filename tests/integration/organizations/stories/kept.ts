// People keep every link, code and cookie that they were ever sent, and try them all after each step.
// A holder is a person of the model, the firm's inbox, or a browser that was never signed in.
import { expect } from 'vitest'
import { createClient } from '../../../../dev/harness/client'
import { outboxDrained } from '../../../../dev/harness/mail'
import { offerOn, postScan } from '../../../../dev/harness/scans'
import { clientWith } from '../../../../dev/releases/visitor'
import { callConnection } from '../../../support/care'
import { NEW_PASSWORD } from '../../accounts/steps'

const FIRM = {}

function kindOf(link) {
  const { pathname, searchParams } = new URL(link)
  if (pathname.startsWith('/downloads/')) return 'plugin link'
  if (pathname.includes('/reports/')) return 'report link'
  return searchParams.has('token') ? 'account link' : 'page'
}

export function createKept({ site, model, saw }) {
  const items = new Map()
  let unread = []

  /** `about` is the lead or the site that a plugin link or a code is for. */
  function keep(kind, value, holder, about = {}) {
    const key = kind === 'page' ? value : `${value} ${holder.email ?? holder.account?.id}`
    if (!items.has(key)) items.set(key, { kind, value, holder, ...about })
  }

  const keepLink = (link, holder, about) => keep(kindOf(link), link, holder, about)

  function keepCookies({ cookies }, holder) {
    // These two change with every post, and name no person and no record.
    for (const [name, value] of cookies) {
      if (name !== 'post' && name !== 'notice') keep('cookie', value, holder, { name })
    }
  }

  async function readMail() {
    await outboxDrained(site)
    for (const { id, to } of unread) {
      const [row] = await site.sql('SELECT message_id, lead_id FROM outbox WHERE id = ?', id)
      const { TextBody } = site.postmark.messages.find((one) => one.MessageID === row.message_id)
      const lead = model.leads.find((one) => one.id === row.lead_id)
      for (const link of TextBody.match(/http:\/\/\S+/g) ?? []) keepLink(link, to ?? FIRM, { lead })
    }
    unread = []
  }

  const forPlugin = () =>
    [...items.values()].filter(({ kind }) => kind === 'plugin link' || kind === 'code')

  const reachedBy = ({ site, lead }) =>
    site ? site.organization : (lead.payer ?? lead.owner?.organization)

  /** Call it before the model hears that the account has left. */
  function leave(account) {
    for (const item of forPlugin()) {
      const isTheirs = item.holder.account === account
      const isTheTeams = reachedBy(item) === account.organization
      if (isTheirs && isTheTeams) item.mustBeDead = true
      if (isTheirs || isTheTeams) item.mayBeDead = true
    }
  }

  /** An erasure or a merger can end anyone's, with the lead or the order that they were for. */
  const upheaval = () => forPlugin().forEach((item) => (item.mayBeDead = true))

  const isMember = ({ account }, { organization }) =>
    model.membersOf(organization).includes(account)

  async function expectNoReach(code, holder) {
    for (const one of model.sites.filter((one) => one.isOnPlan && !isMember(holder, one))) {
      const { status } = await callConnection(site, code, 'connect', `https://${one.host}`)
      expect(status, `an outsider’s connection to ${one.host}`).not.toBe(200)
    }
  }

  async function expectState(item, code) {
    if (item.mustBeDead) saw('a link that ended with a membership')
    if (item.mustBeDead || !item.mayBeDead) expect(Boolean(code)).toBe(!item.mustBeDead)
    // An order's or a site's code is its team's own, and trying it would connect a site.
    if (code && item.lead && !item.lead.payer) await expectNoReach(code, item.holder)
  }

  /** The site whose report a client is given for a link, if any. */
  async function reportFor(client, link) {
    let answer = await client.get(`${link}/report.json`)
    if (answer.location?.startsWith('/account/')) answer = await client.get(answer.location)
    if (answer.status !== 200) return null
    return model.sites.find(({ host }) => host === new URL(JSON.parse(answer.text).siteUrl).host)
  }

  const tries = {
    async 'report link'({ value, holder }) {
      const opened = await reportFor(createClient(site), value)
      if (opened) {
        saw('a report that opens by its link')
        expect(opened.organization, `${opened.host}, signed out`).toBeNull()
        expect(holder, 'the firm’s inbox').not.toBe(FIRM)
      }
      if (opened || !model.accounts.includes(holder.account)) return
      const signedIn = await reportFor(holder.account.client, value)
      if (signedIn) expect(isMember(holder, signedIn), signedIn.host).toBe(true)
    },

    'plugin link': async (item) =>
      expectState(item, offerOn((await createClient(site).get(item.value)).dom).code),

    async code(item) {
      const { status } = await postScan(site, item.value, {})
      await expectState(item, status !== 401 && item.value)
    },

    /** Each was used, or declined, in the step that sent it. */
    async 'account link'({ value }) {
      const client = createClient(site)
      await client.post(value, { password: NEW_PASSWORD })
      expect([...client.cookies.keys()]).not.toContain('session')
    },

    async page({ value }) {
      const { status } = await createClient(site).get(value)
      if (/^\/(account|admin)/.test(new URL(value).pathname)) expect(status).toBe(303)
    },

    async cookie({ name, value, holder }) {
      const client = () => clientWith(site, { [name]: value })
      const { account } = holder
      const isCurrent =
        model.accounts.includes(account) && account.client.cookies.get('session') === value
      if (name === 'session' && !isCurrent) saw('an ended session')
      expect((await client().get('/account/sites')).status).toBe(isCurrent ? 200 : 303)
      if (name !== 'audit') return
      const { code } = offerOn((await client().get('/audit?stage=received')).dom)
      if (code) await expectNoReach(code, holder)
    },
  }

  async function tryAll() {
    await readMail()
    for (const account of model.accounts) keepCookies(account.client, { account })
    for (const item of items.values()) {
      await tries[item.kind](item).catch((cause) => {
        throw new Error(`A kept ${item.kind}: ${item.name ?? item.value}`, { cause })
      })
    }
  }

  return {
    keep,
    keepLink,
    keepCookies,
    leave,
    upheaval,
    tryAll,
    expectMail: (id, to) => unread.push({ id, to }),
    /** The links of orders that have certainly not ended. */
    orderLinks: () =>
      forPlugin().filter((one) => one.kind === 'plugin link' && one.lead?.payer && !one.mayBeDead),
  }
}
