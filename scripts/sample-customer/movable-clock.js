// Loaded into the server through `--import`. Its parent moves the clock with a message, since a
// restart for each day would take minutes.
import { shiftClock } from '../../tests/support/releases/shift-clock.js'

let undo = shiftClock(Number(process.env.FIRST_CLOCK_OFFSET_MS))

process.on('message', (offset) => {
  undo()
  undo = shiftClock(offset)
  process.send('moved')
})
process.on('disconnect', () => process.kill(process.pid))
process.channel.unref()
