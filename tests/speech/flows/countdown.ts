import { expect } from 'vitest'
import { expectOnce } from '../../support/speech/expectations'

const FOUR_SECONDS = 40

export async function countdown({ open, js }) {
  const listener = await open('/offer', 'heading level 1')
  expect(await listener.hear('', FOUR_SECONDS)).toEqual([])

  // Only a script can tick, so only then is there anything to pause.
  const stop = await listener.tabTo(/Pause countdown|Add it to an enterprise trial/)
  expect(stop.includes('Pause countdown push button')).toBe(js)
  expect(await listener.hear('', FOUR_SECONDS)).toEqual([])
  if (js) expectOnce(await listener.press('Return', 'paused'), 'Countdown paused')
}
