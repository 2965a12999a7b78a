import * as z from 'zod'
import { line, optional, yesOrNo } from './fields'
import { readYaml } from './read-yaml'

const schema = z.strictObject({
  name: line(60),
  founder: optional(line(100)),
  legal_name: optional(line(150)),
  address: optional(line(250)),
  registration: optional(line(200)),
  jurisdiction: optional(line(100)),
  hosting: optional(line(500)),
  opt_in_starts_ticked: yesOrNo,
})

export function readFirm(file: string) {
  const { legal_name, opt_in_starts_ticked, ...firm } = readYaml(file, schema).value
  return { ...firm, legalName: legal_name, optInStartsTicked: opt_in_starts_ticked }
}
