import type { CDPSession, Page } from 'playwright'

const sessions = new WeakMap<Page, CDPSession>()

export const hasScriptsOff = (page: Page) => sessions.has(page)

export async function setScripts(page: Page, enabled: boolean) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page))
  sessions.set(page, session)
  await session.send('Emulation.setScriptExecutionDisabled', { value: !enabled })
}

/** Lets a checker's own script run on a page that loaded with none. The page's scripts stay unrun. */
export async function withScripts<Result>(page: Page, check: () => Promise<Result>) {
  if (!hasScriptsOff(page)) return check()
  await setScripts(page, true)
  try {
    return await check()
  } finally {
    await setScripts(page, false)
  }
}

/** Waits for the page to load and, if it is one that hydrates, for React to take it over. */
export async function settled(page: Page) {
  await page.waitForLoadState()
  if (hasScriptsOff(page)) return
  await page.waitForFunction(() => {
    const { script, hydrated } = document.documentElement.dataset
    return script === undefined || hydrated !== undefined
  })
}
