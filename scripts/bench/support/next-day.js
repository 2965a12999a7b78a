// Loaded into a site's process. Each SIGUSR2 puts its clock a day forward.
import { shiftClock } from '../../../tests/support/releases/shift-clock.js'

const DAY = 86_400_000

let offset = 0
let undo = () => {}

process.on('SIGUSR2', () => {
  undo()
  offset += DAY
  undo = shiftClock(offset)
  console.log(JSON.stringify({ clockOffsetMs: offset }))
})
