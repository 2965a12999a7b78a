import { mkdirSync, writeFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { openBrowser, type Setup } from '../../../dev/speech/browsers'
import { startDesktop, stopGroup, type Desktop } from '../../../dev/speech/desktop'
import { createListener, type Words } from './listener'
import { startOrca } from './orca'

export const TRANSCRIPTS = 'reports/speech'

function saveTranscript(lines: string[]) {
  const name = expect.getState().currentTestName ?? ''
  const file = name.toLowerCase().replace(/\W+/g, '-')
  mkdirSync(TRANSCRIPTS, { recursive: true })
  writeFileSync(`${TRANSCRIPTS}/${file}.txt`, `${[name, '', ...lines].join('\n')}\n`)
}

/** Gives a test a new Orca and a new browser at a URL, and waits until it has said these words. */
export function useOrca() {
  let desktop: Desktop
  beforeAll(async () => void (desktop = await startDesktop()))
  afterAll(() => desktop?.close())

  return async (setup: Setup, url: string, words: Words) => {
    const orca = await startOrca(desktop)
    const listener = createListener(desktop, orca)
    const browser = await openBrowser(desktop, setup, url)
    onTestFinished(async () => {
      await stopGroup(browser)
      await stopGroup(orca.process)
      saveTranscript(listener.transcript)
    })
    await listener.hear(words)
    return listener
  }
}
