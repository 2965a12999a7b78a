export const nameOf = ({ name, slug }: { name: string; slug: string }) => name || slug

export const withVersion = (software: { name: string; slug: string; version: string }) =>
  `${nameOf(software)} ${software.version}`.trim()

export const unreadableVersion = (name: string, version: string) =>
  `${name} gives ${version ? `“${version}” as its version, which cannot be compared` : 'no version'}.`
