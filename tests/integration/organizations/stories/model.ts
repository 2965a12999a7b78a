// Whose things are whose, worked out from what each person did and apart from the site's own code.
// A `person` is whoever has a mailbox for a time. An account gathers one for each email it has had.

export function createModel() {
  const mailboxes = new Map()
  /** The people whose accounts have moved on from an email, oldest first. */
  let moved = []
  const model = { accounts: [], leads: [], sites: [], subscriptions: [], mail: [] }

  /** Whoever has this email now. */
  function personAt(email) {
    if (!mailboxes.has(email)) mailboxes.set(email, { email, account: null })
    return mailboxes.get(email)
  }

  const membersOf = (organization) =>
    model.accounts.filter((one) => organization && one.organization === organization)

  function organizationFor(account) {
    if (!account.organization) Object.assign(account, { organization: {}, role: 'owner' })
    return account.organization
  }

  function handOutOwnerless() {
    for (const lead of model.leads) lead.owner ??= lead.about.account
    for (const site of model.sites) {
      if (site.lead?.owner) site.organization ??= organizationFor(site.lead.owner)
    }
  }

  function moveOn(email) {
    moved = [...moved.filter((one) => one !== personAt(email)), personAt(email)]
    mailboxes.delete(email)
  }

  /** Gives an account its old email back for a while, unless someone has used it since. */
  function reuse(account, email) {
    const [last, now] = [moved.findLast((one) => one.email === email), personAt(email)]
    const isUsed =
      now.account ||
      model.leads.some(({ about }) => about === now) ||
      model.mail.some(({ to }) => to === now)
    if (!account || last?.account !== account || isUsed) return false
    mailboxes.set(email, last)
    return true
  }

  function confirm(account, email) {
    if (account.email) moveOn(account.email)
    account.email = email
    personAt(email).account = account
    handOutOwnerless()
  }

  const runningFor = (organization) =>
    model.subscriptions.filter(
      ({ buyer, polar }) => organization && buyer === organization && polar.status !== 'canceled',
    )

  function leave(account) {
    for (const site of model.sites) {
      const isTheirs = site.lead?.owner === account || site.lead?.about.account === account
      if (site.organization === account.organization && isTheirs) site.lead = null
    }
    Object.assign(account, { organization: null, role: null })
  }

  function merge(from, into) {
    for (const site of model.sites) {
      if (site.organization === from) Object.assign(site, { organization: into, isOnPlan: false })
    }
    for (const one of model.subscriptions) if (one.buyer === from) one.buyer = into
    for (const lead of model.leads) if (lead.payer === from) lead.payer = into
  }

  function isHeldByBilling({ organization }) {
    const isCharged = runningFor(organization).some(({ polar }) => !polar.cancel_at_period_end)
    return membersOf(organization).length === 1 && Boolean(isCharged || organization.pending)
  }

  /** Sent by another account, or bought by an organization that this one is not in. */
  const isAnothers = ({ owner, payer }, account) =>
    Boolean(owner && owner !== account) ||
    (membersOf(payer).length > 0 && payer !== account?.organization)

  function erase(person) {
    const { account } = person
    const isThem = (other) => other === person || (account && other.account === account)
    if (account) {
      const { organization } = account
      model.accounts = model.accounts.filter((one) => one !== account)
      const rest = membersOf(organization)
      if (rest[0] && !rest.some(({ role }) => role === 'owner')) rest[0].role = 'owner'
      for (const site of model.sites.filter((one) => one.organization === organization)) {
        const isTheirs = site.lead?.owner === account
        if (rest.length === 0) site.organization = null
        if (rest.length === 0 ? !isTheirs : isTheirs && !site.lead.payer) site.lead = null
      }
    }
    const isOwn = (lead) => isThem(lead.about) && !isAnothers(lead, account)
    for (const site of model.sites) if (site.lead && isOwn(site.lead)) site.lead = null
    model.sites = model.sites.filter(({ lead, organization }) => lead || organization)
    model.leads = model.leads.filter((lead) => !isOwn(lead))
    for (const lead of model.leads) {
      if (isThem(lead.about)) {
        const isSenders = lead.owner && lead.owner !== account
        if (!isSenders) lead.owner = membersOf(lead.payer).find(({ role }) => role === 'owner')
        lead.about = personAt(lead.owner.email)
      }
      if (lead.owner === account) lead.owner = null
    }
    model.mail = model.mail.filter(({ to }) => !isThem(to))
    moved = moved.filter((one) => !isThem(one))
    mailboxes.delete(person.email)
    handOutOwnerless()
  }

  const rules = { personAt, membersOf, organizationFor, handOutOwnerless, confirm, runningFor }
  return Object.assign(model, rules, {
    moveOn,
    reuse,
    isAnothers,
    leave,
    merge,
    isHeldByBilling,
    erase,
  })
}
