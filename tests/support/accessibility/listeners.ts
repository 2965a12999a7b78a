import type { Page } from 'playwright'
import type { Check } from '../../../app/content/evidence/types'
import { hasScriptsOff } from '../../../dev/harness/scripts-switch'
import type { Findings } from './findings'

/** Without a listener for these events, a page cannot fail the criterion behind the check. */
const EVENTS = {
  'key shortcuts': /^(key(down|up|press)|accesskey)$/,
  gestures: /^(touch(start|move)|(pointer|mouse)move|gesture|drag|drop)/,
  'down events': /^((mouse|pointer)down|touchstart)$/,
  'device motion': /^device(motion|orientation)/,
  'hover content': /^(mouse|pointer)(over|enter)$/,
  orientation: /^orientationchange$/,
} satisfies Partial<Record<Check, RegExp>>

/** React's handlers and those in attributes. It runs inside the page. */
function declaredHandlers() {
  return [...document.querySelectorAll('body, body *')].flatMap((element) => {
    const props = Object.entries(element).find(([key]) => key.startsWith('__reactProps'))?.[1] ?? {}
    const handlers = Object.keys(props).filter((name) => typeof props[name] === 'function')
    return [...handlers, ...element.getAttributeNames()]
      .filter((name) => /^(on|accesskey$|draggable$)/.test(name))
      .map((name) => name.toLowerCase().replace(/^on|capture$/g, ''))
  })
}

/** The events that scripts whose URL holds `ownFiles` listen for, as the debugger lists them. */
async function addedListeners(page: Page, ownFiles: string) {
  const session = await page.context().newCDPSession(page)
  const ownScripts = new Set<string>()
  // The scripts of axe and Playwright have no URL.
  session.on('Debugger.scriptParsed', ({ scriptId, url }) => {
    if (url.startsWith('http') && url.includes(ownFiles)) ownScripts.add(scriptId)
  })
  await session.send('Debugger.enable')

  async function listenersOn(expression: string, depth: number) {
    const { objectId } = (await session.send('Runtime.evaluate', { expression })).result
    if (!objectId) return []
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId, depth })
    return listeners.filter(({ scriptId }) => ownScripts.has(scriptId))
  }
  const all = [...(await listenersOn('window', 1)), ...(await listenersOn('document', -1))]
  await session.detach()

  // React listens for every event there is, in a few functions, and then calls the declared handlers.
  const reactScript = all.find(({ type }) => type === 'lostpointercapture')?.scriptId
  const reactRoots = all.filter(({ type }) => type === 'lostpointercapture')
  return all
    .filter(
      ({ scriptId, backendNodeId }) =>
        scriptId !== reactScript ||
        !reactRoots.some((root) => root.backendNodeId === backendNodeId),
    )
    .map(({ type }) => type)
}

export async function listenerFindings(page: Page, ownFiles: string): Promise<Findings> {
  const events = new Set([
    ...(await page.evaluate(declaredHandlers)),
    ...(hasScriptsOff(page) ? [] : await addedListeners(page, ownFiles)),
  ])
  const matching = (pattern: RegExp) =>
    [...events].filter((type) => pattern.test(type)).map((type) => `listens for ${type}`)
  return {
    ...Object.fromEntries(Object.entries(EVENTS).map(([check, types]) => [check, matching(types)])),
    ...(events.has('paste') && { authentication: ['may block pasting'] }),
  }
}
