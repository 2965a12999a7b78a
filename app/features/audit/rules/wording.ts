export const nameOf = ({ name, slug }: { name: string; slug: string }) => name || slug

export const withVersion = (software: { name: string; slug: string; version: string }) =>
  `${nameOf(software)} ${software.version}`.trim()

export const unreadableVersion = (name: string, version: string) =>
  `${name} gives ${version ? `“${version}” as its version, which cannot be compared` : 'no version'}.`

/** Why a finding from plugin 1.0 is worded and rated with care. */
export const BY_NAME_ONLY =
  'The plugin that made this scan went by names, and did not read what these hold. A new download does.'
