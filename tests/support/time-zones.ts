/** A time zone in which it is this hour now. In these names, the sign is the reverse of UTC's. */
export function zoneAt(hour: number) {
  const behind = ((new Date().getUTCHours() - hour + 36) % 24) - 12
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`
}
