// Each step lists the ways in which it can be taken now. Taking one acts on the site, checks its
// answer, and tells the model.
import { expect } from 'vitest'
import { PASSWORD } from '../../../../dev/harness/accounts'
import { erase } from '../../../../dev/harness/admin'
import {
  detailsFields,
  noticeIn,
  reachReview,
  valueIn,
  visit,
} from '../../../../dev/harness/billing'
import { createClient } from '../../../../dev/harness/client'
import { offerOn } from '../../../../dev/harness/scans'
import { successUrl } from '../../../../dev/stand-ins/polar/pages'
import { connectPlugin } from '../../../support/care'
import {
  acceptInvitation,
  auditSite,
  befall,
  changeTeam,
  deleteAccount,
  orderPlan,
  startPaying,
} from '../../../support/customers'
import { newEmailLink, register, tryPassword } from '../../accounts/steps'

const MAX_ACCOUNTS = 4

const pairs = (firsts, seconds) =>
  firsts.flatMap((first) => seconds.map((second) => [first, second]))

export function createSteps({ site, staff, model, kept, emails, noteMail, saw }) {
  let hosts = 0
  const freeEmails = () => emails.filter((email) => !model.personAt(email).account)
  const teammates = () =>
    pairs(model.accounts, model.accounts).filter(
      ([one, other]) =>
        one !== other && one.role === 'owner' && one.organization === other.organization,
    )
  const sendings = () => pairs(model.accounts, emails)

  async function addLead(id, sender, email) {
    const isOldEmail = model.reuse(sender, email)
    const lead = { id, owner: sender, about: model.personAt(email) }
    if (sender && lead.about.account !== sender) saw('a lead for another')
    model.leads.push(lead)
    model.handOutOwnerless()
    await noteMail()
    if (isOldEmail) model.moveOn(email)
    return lead
  }

  async function audit(sender, email) {
    const host = `site${++hosts}.example`
    const client = sender?.client ?? createClient(site)
    const { leadId, path, link, code } = await auditSite(site, client, email, host)
    const [lead, holder] = [await addLead(leadId, sender, email), { account: sender }]
    model.sites.push({ host, path, link, lead, organization: null })
    kept.keepLink(link, holder)
    kept.keep('code', code, holder, { lead })
    kept.keepCookies(client, holder)
    model.handOutOwnerless()
  }

  async function settle(organization, account) {
    const checkout = organization.pending
    organization.pending = null
    if (site.polar.isSubscribed(checkout)) site.polar.setStatus(checkout, 'open')
    else {
      model.subscriptions.push({ buyer: organization, polar: site.polar.succeed(checkout) })
      const order = model.leads.find(({ id }) => id === checkout.metadata.lead_id)
      if (order) order.payer = organization
    }
    await site.polar.webhooks.sent()
    if (account) await visit(account.client, successUrl(checkout))
  }

  async function pay(account, email, how) {
    const leadId = await orderPlan(site, account, { email, businessName: `Firm ${++hosts}` })
    await addLead(leadId, account, email)
    const { answer, checkout } = await startPaying(site, account, leadId)
    const { organization: had, role } = account
    if (role === 'member' || had?.pending || model.runningFor(had).length > 0) {
      saw('a refused purchase')
      return expect(answer.status).toBe(role === 'member' ? 403 : 409)
    }
    const organization = Object.assign(model.organizationFor(account), { pending: checkout })
    site.polar.webhooks.held = how === 'events are lost'
    site.polar.setStatus(checkout, 'confirmed')
    if (how === 'stays pending') await site.polar.webhooks.sent()
    else await settle(organization, account)
    site.polar.webhooks.held = false
  }

  async function invite(owner, invitee) {
    const { status } = await owner.client.post('/account/team', { email: invitee.email })
    const theirs = invitee.organization
    if (owner.role === 'member') return expect(status).toBe(403)
    if (theirs && theirs === owner.organization) return expect(status).toBe(409)
    expect(status, 'the same answer for anyone').toBe(303)
    const organization = model.organizationFor(owner)
    if (
      theirs?.pending ||
      model.runningFor(theirs).length > 0 ||
      model.membersOf(theirs).length > 1
    ) {
      saw('a refused invitation')
      expect(noticeIn(await acceptInvitation(invitee))).toContain('You are in another organization')
      const invitation = valueIn(await invitee.client.get('/account/join'), 'invitation')
      return invitee.client.submit('/account/join', { invitation, decline: '1' })
    }
    expect(noticeIn(await acceptInvitation(invitee))).toContain('You are in the team')
    if (theirs) {
      kept.upheaval()
      model.merge(theirs, organization)
    }
    Object.assign(invitee, { organization, role: 'member' })
    saw('a colleague joining')
  }

  async function remove(person, act, isRefused) {
    const page = await act()
    expect(page.status, noticeIn(page)).toBe(isRefused ? 409 : 200)
    saw(isRefused ? 'a refused erasure' : 'an erasure')
    if (isRefused) return
    if (model.membersOf(person.account?.organization).length > 1) kept.leave(person.account)
    kept.upheaval()
    model.erase(person)
  }

  async function makeOwner(owner, member) {
    await changeTeam(owner, 'make-owner', member)
    member.role = 'owner'
  }

  async function removeMember(owner, member) {
    await changeTeam(owner, 'remove', member)
    kept.leave(member)
    model.leave(member)
  }

  async function getPluginLink(account, one) {
    const reportId = one.path.split('/').at(-1)
    const [{ site_id }] = await site.sql('SELECT site_id FROM reports WHERE id = ?', reportId)
    const fields = { change: 'plugin-link' }
    const { location } = await account.client.post(`/account/sites/${site_id}`, fields)
    const { code } = offerOn((await account.client.get(location)).dom)
    kept.keepLink(site.url + location, { account }, { site: one })
    kept.keep('code', code, { account }, { site: one })
  }

  /** An order's plugin takes over a site that its contact has audited, and puts it on the plan. */
  async function takeOver({ value, holder, lead }) {
    const audited = () =>
      model.sites.find(
        (one) => one.organization === lead.payer && one.lead?.about.email === lead.about.email,
      )
    if (!audited()) await audit(holder.account, lead.about.email)
    const one = audited()
    const { code } = offerOn((await createClient(site).get(value)).dom)
    kept.keep('code', code, holder, { lead })
    expect((await connectPlugin(site, code, `https://${one.host}`)).status).toBe(200)
    Object.assign(one, { lead, isOnPlan: true })
  }

  const hasUnusedPlan = (organization) =>
    model.runningFor(organization).length > 0 &&
    !model.sites.some((one) => one.isOnPlan && one.organization === organization)

  const running = () => model.subscriptions.filter(({ polar }) => polar.status !== 'canceled')

  return {
    'sign up': () =>
      (model.accounts.length < MAX_ACCOUNTS ? freeEmails() : []).map((email) => async () => {
        const client = createClient(site)
        await client.post(await register(site, client, email))
        const [{ id }] = await site.sql('SELECT id FROM users WHERE email = ?', email)
        if (model.accounts.some(({ earlier }) => earlier.includes(email))) saw('a reused email')
        const account = {
          id,
          client,
          password: PASSWORD,
          earlier: [],
          organization: null,
          role: null,
        }
        model.accounts.push(account)
        model.confirm(account, email)
      }),

    'sign out and in': () =>
      model.accounts.map(({ client, email }) => async () => {
        await reachReview(client, 'guardian', detailsFields({ email }))
        await client.submit('/auth/sign-out')
        expect([...client.cookies.keys()].filter((name) => name !== 'post')).toEqual([
          'known-browser',
        ])
        await client.post('/auth', { email, password: PASSWORD })
      }),

    'change email': () =>
      pairs(model.accounts, freeEmails()).map(([account, email]) => async () => {
        await account.client.post(await newEmailLink(site, account.client, email))
        await noteMail()
        if (model.accounts.some(({ earlier }) => earlier.includes(email))) saw('a reused email')
        account.earlier.push(account.email)
        model.confirm(account, email)
      }),

    'audit, signed out': () => emails.map((email) => () => audit(null, email)),

    audit: () =>
      sendings().map(
        ([account, email]) =>
          () =>
            audit(account, email),
      ),

    'order and pay': () =>
      pairs(sendings(), ['at once', 'events are lost', 'stays pending']).map(
        ([[account, email], how]) =>
          () =>
            pay(account, email, how),
      ),

    'a pending payment settles': () =>
      model.accounts.flatMap(({ organization }) =>
        organization?.pending ? () => settle(organization, null) : [],
      ),

    cancel: () =>
      running().map(
        ({ polar }) =>
          () =>
            befall(site, 'cancel', polar),
      ),

    lapse: () =>
      running().map(
        ({ polar }) =>
          () =>
            befall(site, 'revoke', polar),
      ),

    invite: () =>
      pairs(model.accounts, model.accounts)
        .filter(([one, other]) => one !== other)
        .map(
          ([owner, invitee]) =>
            () =>
              invite(owner, invitee),
        ),

    // Left to chance, whoever is removed seldom has a link that was made for them.
    'buy with a second owner, and remove them': () =>
      teammates()
        .filter(
          ([{ organization }]) =>
            !organization.pending && model.runningFor(organization).length === 0,
        )
        .map(([owner, member]) => async () => {
          await makeOwner(owner, member)
          await pay(owner, owner.email, 'at once')
          await noteMail()
          await kept.tryAll()
          await removeMember(owner, member)
        }),

    remove: () =>
      teammates().map(([owner, member]) => async () => {
        const one = model.sites.find(({ organization }) => organization === member.organization)
        if (one) await getPluginLink(member, one)
        await removeMember(owner, member)
      }),

    'make an owner': () =>
      teammates()
        .filter(([, member]) => member.role === 'member')
        .map(
          ([owner, member]) =>
            () =>
              makeOwner(owner, member),
        ),

    'get a site’s plugin link': () =>
      model.sites.flatMap((one) =>
        model.membersOf(one.organization).map((account) => () => getPluginLink(account, one)),
      ),

    'connect an order’s plugin': () =>
      kept
        .orderLinks()
        .filter(({ lead }) => hasUnusedPlan(lead.payer))
        .map((link) => () => takeOver(link)),

    'end a session from another device': () =>
      model.accounts.map((account) => async () => {
        account.client = (await tryPassword(site, account.email)).client
        await account.client.submit('/account/sessions')
      }),

    'hand over': () =>
      teammates().map(([owner, member]) => async () => {
        await changeTeam(owner, 'hand-over', member)
        ;[owner.role, member.role] = ['member', 'owner']
      }),

    delete: () =>
      model.accounts.map((account) => () => {
        const others = model.membersOf(account.organization).filter((one) => one !== account)
        const isOnlyOwner = others.length > 0 && others.every(({ role }) => role === 'member')
        const isRefused = isOnlyOwner || model.isHeldByBilling(account)
        return remove(model.personAt(account.email), () => deleteAccount(account), isRefused)
      }),

    erase: () =>
      emails
        .map(model.personAt)
        .filter((person) => person.account || model.leads.some(({ about }) => about === person))
        .map(
          (person) => () =>
            remove(
              person,
              () => erase(staff, person.email),
              person.account && model.isHeldByBilling(person.account),
            ),
        ),
  }
}
