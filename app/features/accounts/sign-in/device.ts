// Order matters: a User-Agent also names the browsers that it derives from.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
}
const SYSTEMS = {
  iOS: /iPhone|iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
}

/** Such as "Firefox on Windows". Built from the labels above, never from the header's text. */
export function describeDevice(userAgent: string | null) {
  const [browser = 'Unknown browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent ?? ''))?.[0],
  )
  return system ? `${browser} on ${system}` : browser
}
