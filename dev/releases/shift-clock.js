// Plain JavaScript, because the built server loads it too, through NODE_OPTIONS.

/** Moves `Date` by this many milliseconds; time still passes. Returns a function that undoes it. */
export function shiftClock(offset) {
  const RealDate = Date
  const now = () => RealDate.now() + offset
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, subclass) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
    get: (target, name) => (name === 'now' ? now : target[name]),
  })
  return () => void (globalThis.Date = RealDate)
}

/** The settings that give a child process the same clock. */
export const shiftedClockSettings = (offset) => ({
  NODE_OPTIONS: `--import=${import.meta.url}`,
  CLOCK_OFFSET_MS: String(offset),
})

if (process.env.CLOCK_OFFSET_MS) shiftClock(Number(process.env.CLOCK_OFFSET_MS))
