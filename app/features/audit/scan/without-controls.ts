/** A name can hold anything, and a report reads a line break in its evidence as structure. */
export function withoutControls(value: string) {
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
