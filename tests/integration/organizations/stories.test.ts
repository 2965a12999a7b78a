// Random stories for several people, who share a few emails. For more of them, or for others:
// STORIES=40 SEED=2 npx vitest run stories
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { staffClient } from '../../../dev/harness/admin'
import { useSite } from '../../support/use-site'
import { checkDirectAccess, checkEveryone } from './stories/checks'
import { createKept } from './stories/kept'
import { createModel } from './stories/model'
import { createSteps } from './stories/steps'

const STORIES = Number(process.env.STORIES ?? 6)
const SEED = Number(process.env.SEED ?? 1)
const STEPS = 40

const site = useSite()

let stories = 0

async function tell(choices, seen) {
  const saw = (event) => seen.add(event)
  const emails = [...'abcde'].map((name) => `${name}@story${++stories}.example`)
  const ids = await site.sql(`SELECT id FROM leads UNION SELECT id FROM reports
    UNION SELECT id FROM subscriptions UNION SELECT id FROM outbox`)
  const earlier = new Set(ids.map(({ id }) => id))
  const model = createModel()
  const kept = createKept({ site, model, saw })

  /** A mail is the person's who had its mailbox when it was sent. */
  async function noteMail() {
    for (const { id, kind, recipient } of await site.sql(
      "SELECT id, kind, iif(notification_id IS NULL, recipient, NULL) AS recipient FROM outbox WHERE channel = 'email'",
    )) {
      if (earlier.has(id)) continue
      const to = recipient && model.personAt(recipient)
      if (to) model.mail.push({ kind, to })
      kept.expectMail(id, to)
      earlier.add(id)
    }
  }

  const story = {
    site,
    staff: await staffClient(site),
    model,
    kept,
    emails,
    earlier,
    noteMail,
    saw,
  }
  const all = Object.entries(createSteps(story))
  // These twice, since the others mostly undo them.
  const steps = [...all, ...all.filter(([name]) => name === 'invite' || name === 'order and pay')]
  const told = []
  for (const [which, how] of choices) {
    const possible = steps
      .map(([name, ways]) => [name, ways()])
      .filter(([, ways]) => ways.length > 0)
    // A story needs people in it, and a step that is seldom possible must take its chance.
    const untried = possible.find(([name]) => !seen.has(name))
    const [name, ways] =
      model.accounts.length < 3 ? possible[0] : (untried ?? possible[which % possible.length])
    told.push(name)
    try {
      await ways[how % ways.length]()
      await noteMail()
      await kept.tryAll()
      await checkEveryone(story)
      if (told.length % 12 === 0) await checkDirectAccess(story)
    } catch (error) {
      throw new Error(`After: ${told.join(', ')}`, { cause: error })
    }
    saw(name)
  }
  return steps.map(([name]) => name)
}

test(
  'nobody sees or loses what is another’s, and every running subscription is known',
  { timeout: STORIES * 120_000 },
  async () => {
    const seen = new Set()
    let steps = []
    const choice = fc.noBias(fc.tuple(fc.nat(), fc.nat()))
    const story = fc.array(choice, { minLength: STEPS, maxLength: STEPS })
    const property = fc.asyncProperty(story, async (choices) => {
      steps = await tell(choices, seen)
    })
    await fc.assert(property, { seed: SEED, numRuns: STORIES, endOnFailure: true })

    // Which outcomes come up is chance, so only the usual stories must show them all.
    if (process.env.SEED) return
    const outcomes = [
      'a lead for another',
      'a reused email',
      'a colleague joining',
      'a portal',
      'a report that opens by its link',
      'a link that ended with a membership',
      'an ended session',
      'an erasure',
      'a refused erasure',
      'a refused invitation',
      'a refused purchase',
    ]
    expect(
      [...steps, ...outcomes].filter((one) => !seen.has(one)),
      'never happened',
    ).toEqual([])
  },
)
