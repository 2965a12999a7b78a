import { expect, test } from 'vitest'
import { abusiveClientDrill } from '../../../scripts/drill/abusive-clients'
import { CRASH_SETTINGS, crashDrill } from '../../../scripts/drill/crashes'
import { oddInputDrill } from '../../../scripts/drill/odd-input'
import { useSite } from '../../support/use-site'

// The short form of `npm run drill`. The parts run together, because a stall is mostly waiting.
const [crashing, probed, crowded] = [useSite(CRASH_SETTINGS), useSite(), useSite()]
const slow = { concurrent: true, timeout: 400_000 }

test('kills and failing providers lose no submission and no mail', slow, async () => {
  const size = { submissions: 220, clients: 10, kills: 3, seed: 1 }
  const { metrics, failures } = await crashDrill(crashing, size)
  expect(failures).toEqual([])
  expect(metrics['submissions acknowledged']).toBe(220)
  expect(metrics['requests cut off and sent again']).toBeGreaterThan(0)
})

test('odd input to every action causes no 500 and no half-written record', slow, async () => {
  const { metrics, failures } = await oddInputDrill(probed, { perForm: 6, seed: 1 })
  expect(failures).toEqual([])
  expect(metrics.accepted).toBeGreaterThan(metrics.actions)
  expect(metrics.refused).toBeGreaterThan(metrics.actions)
})

test('huge bodies and stalled clients are turned away while others are served', slow, async () => {
  const { metrics, failures } = await abusiveClientDrill(crowded)
  expect(failures).toEqual([])
  expect(metrics['ordinary forms served meanwhile']).toBeGreaterThan(0)
})
