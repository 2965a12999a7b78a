import { plural } from '~/platform/text'

/** What the operator is told. Lines hold no free text that a visitor typed. */
export type Report = { applied: string[]; lost: string[]; warnings: string[] }

/** A line such as "2 links revoked", or none for a count of 0. */
export const counted = (count: number, one: string, many?: string) =>
  count > 0 ? [plural(count, one, many)] : []

const section = (heading: string, lines: string[]) =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : []

export const linesOf = ({ applied, lost, warnings }: Report) => [
  ...section('Applied again:', applied),
  ...section('Lost, with any other edit since the backup:', lost),
  ...section('Check by hand:', warnings),
]
