// Loaded into the server through NODE_OPTIONS. Each SIGUSR2 takes the next of CLOCK_STEPS_MS, as
// when someone sets the date while it runs.
import { shiftClock } from '../../dev/releases/shift-clock.js'

const steps = process.env.CLOCK_STEPS_MS.split(',').map(Number)

process.on('SIGUSR2', () => {
  shiftClock(steps.shift())
  console.log('The clock was set')
})
