import { expect, onTestFinished, test, vi } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { outboxDrained } from '../../../dev/harness/mail'
import { examplePath, readRouteTable } from '../../../dev/harness/route-table'
import { explore } from '../../../scripts/drill/odd-input/explore'
import { startFlakyProxy } from '../../support/flaky-proxy'
import { useSite } from '../../support/use-site'
import { databaseState, masked } from './database-state'
import { createWorld } from './world'

const site = useSite({ TRUST_PROXY: '1' })

/** Each takes a function that posts, and returns the answer that the sender ends up with. */
const sendings = {
  async 'cut off, then sent again'(post, proxy) {
    proxy.onPost = () => 'cut'
    await expect(post()).rejects.toThrow()
    proxy.mend()
    return post()
  },
  async 'sent twice at once, with the first answer delayed'(post, proxy) {
    const before = proxy.postsAnswered
    proxy.onPost = async () => {
      await vi.waitUntil(() => proxy.postsAnswered === before + 2, { timeout: 20_000, interval: 5 })
      return 'pass'
    }
    // A browser that sends a form again stops listening for the first answer.
    const answers = await Promise.all([post(), post()])
    proxy.mend()
    return answers
  },
  async 'answered, then sent again with the cookies that it set'(post) {
    return post((await post()).client.cookies)
  },
}

function bodyOf(fields) {
  if (fields.every(([, value]) => typeof value === 'string')) return new URLSearchParams(fields)
  const body = new FormData()
  for (const [name, value] of fields) body.set(name, value)
  return body
}

/** What the sender sees in the end, and whether they are signed in. */
async function outcomeOf({ client, response }) {
  let [page, path] = [response, '']
  while (page.location?.startsWith('/')) page = await client.get((path = page.location))
  const shown = page.dom.querySelectorAll('h1, [data-notice], header nav').map(({ text }) => text)
  // A program learns from 200 or 201 whether its scan was new.
  const status = page.status === 201 ? 200 : page.status
  return masked([status, path, page.location, ...shown].join(' | '))
}

test('every action, sent twice, ends as it does when sent once', { timeout: 600_000 }, async () => {
  const [table, world] = [await readRouteTable(), await createWorld(site)]
  const [proxy, database] = [await startFlakyProxy(site), await databaseState(site)]
  onTestFinished(() => Promise.all([proxy.close(), database.close()]))

  /**
   * The rows that each sending of a post starts from. The site skips a mail that it queued in the
   * last minute, so that minute must not end between two sendings.
   */
  async function startingRows() {
    await outboxDrained(site)
    for (const table of ['outbox', 'tokens']) {
      await site.sql(`UPDATE ${table} SET created_at = ?1 WHERE created_at > ?1`, sqlTime(-60_000))
    }
    return database.read()
  }

  const start = await startingRows()
  const compared = new Set()
  const accepted = new Set()

  /** Sends a post from the same rows each time, and compares. It ends on a single post's rows. */
  async function compare({ action, cookies, init, name }, before) {
    async function post(jar = cookies) {
      const client = createClient(proxy)
      for (const cookie of jar) client.cookies.set(...cookie)
      return { client, response: await client.send(action, { method: 'POST', ...init }) }
    }

    async function run(sending) {
      await database.restore(before)
      const mailBefore = site.postmark.messages.length
      const answers = [await sending(post, proxy)].flat()
      await outboxDrained(site)
      const rows = database.comparable(await database.read())
      const mail = site.postmark.messages.slice(mailBefore).map(({ Subject }) => Subject)
      return { answers, rows, mail: mail.sort() }
    }

    const twice = []
    for (const [how, sending] of compared.has(name) ? [] : Object.entries(sendings)) {
      const { answers, ...state } = await run(sending)
      twice.push({ how, ...state, outcomes: await Promise.all(answers.map(outcomeOf)) })
    }
    const { answers, rows, mail } = await run((post) => post())
    const [{ client, response }] = answers
    const cookiesAfter = new Map(client.cookies)
    const outcome = await outcomeOf(answers[0])

    // Only hashes are stored, so the answer to a scan sent again has a link of its own.
    const stored = (all) =>
      all.filter((row) => !(action === '/api/scans' && row.includes('"purpose":"report"')))
    for (const { how, ...again } of twice) {
      const message = `${name}, ${how}`
      expect.soft(stored(again.rows), message).toEqual(stored(rows))
      expect.soft(again.mail, message).toEqual(mail)
      for (const one of again.outcomes) expect.soft(one, message).toBe(outcome)
    }

    const isTurnedAway = response.status >= 400 || response.location?.startsWith('/auth?')
    if (!isTurnedAway) {
      compared.add(name)
      accepted.add(table.routeAt(action).id)
    }
    return { response, cookies: cookiesAfter }
  }

  for (const [role, session] of Object.entries(world.sessions)) {
    await database.restore(start)
    const signIn = async (cookies) =>
      new Map([...(session ? [['session', session]] : []), ...cookies])
    await explore(
      site,
      table,
      { role, signIn },
      {
        paths: world.paths,
        async sender(form, kind, page) {
          const before = await startingRows()
          return () => {
            const fields = form.fields.map(([name, value]) => [
              name,
              world.valueFor(name, form, page) ?? value,
            ])
            return compare(
              { ...form, name: kind.replace('returnTo', ''), init: { body: bodyOf(fields) } },
              before,
            )
          }
        },
      },
    )
  }

  const actions = table.routes.filter(({ hasAction }) => hasAction)
  const onlyRefuse = []
  for (const route of actions.filter(({ id }) => !accepted.has(id))) {
    const action = examplePath(route)
    const init = world.programs[action]?.() ?? { body: bodyOf([['postId', 'a'.repeat(80)]]) }
    const cookies = new Map([['session', world.sessions.staff]])
    const { response } = await compare({ action, cookies, init, name: action }, start)
    if (route.path.match(/^\/(\*|:article)$/)) onlyRefuse.push(route.id)
    else if (!accepted.has(route.id)) {
      const advice = 'Give createWorld what makes its form appear and pass'
      expect.soft(response.status, `No post to ${route.path} was accepted. ${advice}`).toBeNull()
    }
  }
  expect(accepted.size).toBe(actions.length - onlyRefuse.length)
})
