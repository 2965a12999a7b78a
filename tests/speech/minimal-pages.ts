// What Orca does with the plainest markup, on pages that have nothing of the site. These are the
// grounds for the site's notices, and for what the flows excuse.
import { expect, onTestFinished, test } from 'vitest'
import { listenOnLoopback, sendHtml } from '../../dev/stand-ins/loopback'
import { timesHeard } from '../support/speech/expectations'

const MESSAGE = 'Name is missing'
const FOCUSED = 'tabindex="-1" autofocus'

export function testMinimalPages({ listen, browser }) {
  /** Follows a link to a page with this body, and returns all that Orca says on arriving. */
  async function arriveAt(body: string) {
    const server = await listenOnLoopback(({ url }, response) => {
      const content = url === '/next' ? `${body}<p>The end` : '<a href="/next">Onward</a>'
      sendHtml(response, `<!doctype html><html lang="en"><title>Page</title><main>${content}`)
    })
    onTestFinished(server.close)
    const listener = await listen({ browser, js: true }, server.url, 'Onward')
    await listener.press('k', 'Onward')
    return { listener, speech: await listener.press('Return', MESSAGE) }
  }

  const notice = (role: string) =>
    `<div ${role} ${FOCUSED}><p id="t">Problem<ul id="d"><li><a href="/">${MESSAGE}</a></ul></div>`
  const GROUP = 'role="group" aria-labelledby="t"'

  test('a focused alert is said more than once', async () => {
    const { speech } = await arriveAt(notice('role="alert"'))
    expect(timesHeard(speech, MESSAGE)).toBeGreaterThan(1)
  })

  test('a focused group is said once', async () => {
    const { speech } = await arriveAt(notice(GROUP))
    expect([timesHeard(speech, 'Problem'), timesHeard(speech, MESSAGE)]).toEqual([1, 1])
  })

  test('its description is said again when the page is read', async () => {
    const { speech } = await arriveAt(notice(`${GROUP} aria-describedby="d"`))
    expect(timesHeard(speech, MESSAGE)).toBe(2)
  })

  test('its name is said again when a dialog is read', async () => {
    const { speech } = await arriveAt(
      `<dialog open aria-label="Order"><div ${GROUP} ${FOCUSED}><p id="t">Problem<p>${MESSAGE}</div></dialog>`,
    )
    expect(speech.filter(({ text }) => text.includes('Problem'))).toMatchObject([
      { isReading: false },
      { isReading: true },
    ])
  })

  test('a description that has changed is said twice, in Firefox alone', async () => {
    const { listener } = await arriveAt(`<p>${MESSAGE}<p><a href="/">Start</a>
      <p><label>Town <input aria-describedby="d"></label><p id="d">Any town
      <p><button onclick="d.textContent = 'No such town'">Check</button>`)
    await listener.tabTo('Any town')
    await listener.tabTo('Check')
    await listener.press('Return', '')
    const speech = await listener.press('shift+Tab', 'No such town')
    expect(timesHeard(speech, 'No such town')).toBe(browser === 'Firefox' ? 2 : 1)
  })

  test('a select and a password are called neither required nor invalid', async () => {
    const states = 'required aria-required="true" aria-invalid="true"'
    const { listener } = await arriveAt(`<div id="all"><p ${FOCUSED}>${MESSAGE}
      <p><label>Town <input ${states}></label>
      <p><label>Size <select ${states}><option value="">None</select></label>
      <p><label>Secret <input type="password" ${states}></label>`)
    expect(await listener.tabTo('Town')).toMatch(/required.*invalid entry/)
    expect(await listener.tabTo('Size')).not.toMatch(/required|invalid/)
    expect(await listener.tabTo('Secret')).not.toMatch(/required|invalid/)
  })
}
