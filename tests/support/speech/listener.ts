import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { Desktop } from '../../../dev/speech/desktop'
import type { Orca, Utterance } from './orca'

export type Words = string | RegExp

const TIMEOUT_MS = 60_000
const MOST_TABS = 80
// In tenths of a second during which Orca has nothing to do, so a busy machine waits longer.
const PAUSE = 2
const SILENCE = 20

export const textOf = (speech: Utterance[]) => speech.map(({ text }) => text).join(' ')

const has = (speech: Utterance[], words: Words) =>
  typeof words === 'string' ? textOf(speech).includes(words) : words.test(textOf(speech))

const asLine = ({ text, isReading, isCutOff }: Utterance) =>
  `  ${isReading ? '(reading) ' : ''}${text}${isCutOff ? ' (cut off)' : ''}`

/** Someone who has a keyboard and Orca's speech, and cannot see the page. */
export function createListener(desktop: Desktop, orca: Orca) {
  const transcript: string[] = []
  orca.spoken.length = 0

  function take() {
    const speech = orca.spoken.splice(0)
    transcript.push(...speech.map(asLine))
    return speech
  }

  async function until(isDone: () => boolean, problem: string) {
    const deadline = Date.now() + TIMEOUT_MS
    while (!isDone()) {
      if (Date.now() > deadline) throw new Error(`${problem}. It said: ${textOf(take())}`)
      await sleep(20)
    }
  }

  /** Everything that Orca says until it has said these words and fallen silent. */
  async function hear(words: Words = '', silence = SILENCE) {
    await until(() => has(orca.spoken, words), `Orca never said ${words}`)
    orca.idleTicks = 0
    await until(() => orca.idleTicks >= silence, 'Orca never fell silent')
    return take()
  }

  async function send(command: 'key' | 'type', input: string) {
    take()
    transcript.push(command === 'key' ? `[${input}]` : `[type ${input}]`)
    await promisify(execFile)('xdotool', [command, '--delay', '30', input], { env: desktop.env })
  }

  async function press(key: string, words: Words, silence = SILENCE) {
    await send('key', key)
    return hear(words, silence)
  }

  async function type(text: string) {
    await send('type', text)
    return hear('', PAUSE)
  }

  /** Moves on until these words are said, and returns what was said of that stop. */
  async function tabTo(words: Words, key: 'Tab' | 'shift+Tab' = 'Tab') {
    const passed: string[] = []
    while (passed.length < MOST_TABS) {
      const speech = await press(key, /\w/, PAUSE)
      if (has(speech, words)) return textOf(speech)
      passed.push(textOf(speech))
    }
    throw new Error(`No stop was called ${words}. They were: ${passed.join(' | ')}`)
  }

  async function visit(url: string, words: Words) {
    await press('ctrl+l', /address/i, PAUSE)
    await type(url)
    // Drops what the address bar has added from its history.
    await press('Delete', '', PAUSE)
    return press('Return', words)
  }

  return {
    transcript,
    hear,
    press,
    type,
    tabTo,
    visit,
    tab: async () => textOf(await press('Tab', /\w/, PAUSE)),
  }
}

export type Listener = ReturnType<typeof createListener>
