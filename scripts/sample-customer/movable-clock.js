// Loaded into the server through `--import`. Its parent moves the clock with a message, since a
// restart for each day would take minutes.
import { shiftClock } from '../../dev/releases/shift-clock.js'

const firstOffset = Number(process.env.FIRST_CLOCK_OFFSET_MS)
let undo = shiftClock(firstOffset)

// Rate limits read the steady clock, on which the days must pass too.
const steadyNow = performance.now.bind(performance)

process.on('message', (offset) => {
  undo()
  undo = shiftClock(offset)
  performance.now = () => steadyNow() + offset - firstOffset
  process.send('moved')
})
process.on('disconnect', () => process.kill(process.pid))
process.channel.unref()
