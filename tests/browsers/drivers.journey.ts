import { describe, expect, onTestFinished, test } from 'vitest'
import { listenOnLoopback, sendHtml } from '../../dev/stand-ins/loopback'
import { engines, launch } from './support/browser'
import { pageOf } from './support/page'

const FAULTY_PAGE = `<!doctype html><title>Faults</title><h1>No script ran</h1>
<main><button>Fail</button></main>
<script>
  document.querySelector('h1').textContent = 'A script ran'
  document.querySelector('button').onclick = () => {
    document.body.setAttribute('style', 'color: red')
    console.error('logged')
    throw new Error('thrown')
  }
</script>`

async function openFaultyPage(engine, js) {
  const { url, close } = await listenOnLoopback((_request, response) => {
    response.setHeader('Content-Security-Policy', "style-src 'self'")
    sendHtml(response, FAULTY_PAGE)
  })
  onTestFinished(close)
  const session = await launch(engine, js)
  const page = pageOf(session, url)
  await page.goto('/')
  return { session, page }
}

describe.for(engines)('$name', (engine) => {
  test('reports what a page throws, logs or is forbidden', async ({ annotate }) => {
    const { session, page } = await openFaultyPage(engine, true)
    const version = (await session.driver.getCapabilities()).getBrowserVersion()
    await annotate(`${engine.name} ${version}`, 'version')
    expect(await page.heading()).toBe('A script ran')
    await page.press('Fail')
    for (const fault of ['thrown', 'logged', 'style-src']) {
      await expect.poll(session.errors).toContainEqual(expect.stringContaining(fault))
    }
  })

  test('runs no script with JavaScript off', async () => {
    const { page } = await openFaultyPage(engine, false)
    expect(await page.heading()).toBe('No script ran')
  })
})
