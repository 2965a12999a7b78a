import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { pagePath } from '../../../app/platform/forms/action-url'
import { clientFor, createUser } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../../dev/harness/forms'
import type { Site } from '../../../dev/harness/site'
import { formsIn } from '../page-forms'

const MAX_TRIES = 30

/** A prime, so that it falls on every flow in turn. */
const LOSES_ANSWERS_EVERY = 13

export type DrillState = {
  site: Site
  /** Settles when the server is listening. */
  isUp: Promise<unknown>
  /** Requests that a kill cut off, and that were sent again. */
  retries: number
  /** Posts whose answer and cookies were thrown away, and that were sent again. */
  lostAnswers: number
  checkouts: { opened: string[]; refused: number }
}

let networks = 0
const newNetwork = () => {
  networks += 1
  return { 'X-Forwarded-For': `10.${networks >> 16}.${(networks >> 8) & 255}.${networks & 255}` }
}

/** When the connection drops, a visitor sends the same thing again, from another network. */
function createVisitor(state: DrillState, losesAnswers: boolean) {
  const client = createClient(state.site)
  const postId = randomBytes(40).toString('hex')

  async function withRetries<Result>(send: () => Promise<Result>) {
    for (let tries = 1; ; tries += 1) {
      await state.isUp
      try {
        return await send()
      } catch (error) {
        if (tries === MAX_TRIES) throw error
        state.retries += 1
        await sleep(50)
      }
    }
  }

  async function send(path: string, given: Record<string, string>) {
    const fields = { postId, ...given }
    if (losesAnswers) {
      const unheard = createClient(state.site)
      for (const [name, value] of client.cookies) unheard.cookies.set(name, value)
      await withRetries(() => unheard.post(path, fields, newNetwork()))
      state.lostAnswers += 1
    }
    return withRetries(() => client.post(path, fields, newNetwork()))
  }

  async function post(path: string, fields: Record<string, string>) {
    const { status } = await send(path, fields)
    if (status !== 303) throw new Error(`${path} answered ${status}`)
  }

  async function formAt(path: string) {
    const { dom } = await withRetries(() => client.get(path))
    const form = formsIn(dom, path).find(({ action }) => pagePath(action) === path)
    if (!form) throw new Error(`${path} has no form`)
    return Object.fromEntries(form.fields)
  }

  async function checkOut() {
    const path = '/enterprise?stage=billing'
    const buyer = await clientFor(state.site, await createUser(state.site))
    for (const [name, value] of buyer.cookies) client.cookies.set(name, value)
    const fields = await formAt(path)
    const { status, location, text } = await send(path, fields)
    if (location?.startsWith(state.site.polar.url)) state.checkouts.opened.push(location)
    else if (text.includes('Checkout Error')) state.checkouts.refused += 1
    else throw new Error(`The checkout answered ${status}`)
  }

  return { post, formAt, checkOut }
}

type Flow = {
  /** Whether the visitor should get a mail, besides the owner. */
  getsConfirmation: boolean
  send: (visitor: ReturnType<typeof createVisitor>, email: string) => Promise<void>
}

const enterprise: Flow['send'] = ({ post }, email) =>
  post('/enterprise?stage=contact', prospectFields({ email }))

const flows: Flow[] = [
  { getsConfirmation: true, send: ({ post }, email) => post('/audit', auditFields({ email })) },
  {
    getsConfirmation: true,
    send: ({ post }, email) => post('/free-trial', prospectFields({ email })),
  },
  {
    getsConfirmation: false,
    send: ({ post }, email) => post('/contact', contactFields({ email })),
  },
  { getsConfirmation: false, send: ({ post }, email) => post('/book', { name: 'Pat Doe', email }) },
  { getsConfirmation: false, send: enterprise },
]

const longFlows: Flow[] = [
  {
    getsConfirmation: true,
    async send({ post, formAt }, email) {
      await post('/start-now?step=1', { plan: 'sentinel' })
      await post('/start-now?step=2', { businessName: 'Acme', contactName: 'Pat Doe', email })
      await post('/start-now?step=3', await formAt('/start-now?step=3'))
    },
  },
  {
    getsConfirmation: false,
    async send(visitor, email) {
      await enterprise(visitor, email)
      await visitor.checkOut()
    },
  },
]

const mix = [...flows, ...flows, ...flows, ...flows, ...longFlows]

export type Acknowledged = { email: string; getsConfirmation: boolean }

/** Sends submission number `n`, and resolves only once the site has acknowledged it. */
export async function submit(state: DrillState, n: number): Promise<Acknowledged> {
  const { getsConfirmation, send } = mix[n % mix.length] as Flow
  const email = `visitor${n}@example.com`
  await send(createVisitor(state, n % LOSES_ANSWERS_EVERY === 0), email)
  return { email, getsConfirmation }
}
