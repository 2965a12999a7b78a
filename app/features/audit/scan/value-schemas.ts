import { z } from 'zod'

/** Without this, Zod goes on after a failed check, through every item of every list. */
export const ABORT = { abort: true }

/** A name can hold anything, and a report reads a line break in its evidence as structure. */
function withoutControls(value: string) {
  if (!/\p{Cc}/u.test(value)) return value
  // A loop, since `replace` takes half a second for a scan that is full of them.
  const units = new Array<number>(value.length)
  for (let index = 0; index < value.length; index++) {
    const unit = value.charCodeAt(index)
    const isControl = unit < 0x20 || (unit >= 0x7f && unit <= 0x9f)
    const isSpace = unit >= 0x09 && unit <= 0x0d
    units[index] = isSpace ? 0x20 : isControl ? 0xfffd : unit
  }
  return String.fromCharCode(...units)
}

/** The length comes first, so that no time is spent on text that will be refused. */
export const textUpTo = (length: number) => z.string().max(length, ABORT).overwrite(withoutControls)

export const text = textUpTo(400)
export const count = z.int(ABORT).nonnegative(ABORT)
export const flag = z.boolean()
/** Null if the site did not respond. */
export const probeResult = z.boolean().nullable()

/** A full count, with up to 50 examples. */
export const tallyOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ count, items: z.array(item).max(50, ABORT) })
export const tally = tallyOf(text)

export const unavailable = z.enum([
  'wordpress_org_unreachable',
  'no_checksums',
  'loopback_failed',
  'walled',
  'error',
  'crashed',
])

/** A collector's result, or the reason that it has none. */
export function signal<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.discriminatedUnion('unavailable', [
    z.object({ unavailable }),
    z.object(shape).extend({ unavailable: z.undefined().optional() }),
  ])
}
