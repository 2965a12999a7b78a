import { accessibilityRules } from './accessibility'
import { exposureRules } from './exposure'
import { hardeningRules } from './hardening'
import { integrityRules } from './integrity'
import { malwareRules } from './malware'
import { updateRules } from './updates'
import { upkeepRules } from './upkeep'
import { vulnerabilityRules } from './vulnerabilities'

/** Findings of equal severity are listed in this order. */
export const GROUPS = [
  { id: 'malware', name: 'Malware screening', rules: malwareRules },
  { id: 'vulnerabilities', name: 'Known vulnerabilities', rules: vulnerabilityRules },
  { id: 'integrity', name: 'File integrity', rules: integrityRules },
  { id: 'exposure', name: 'Exposure', rules: exposureRules },
  { id: 'currency', name: 'Updates', rules: updateRules },
  { id: 'hardening', name: 'Hardening', rules: hardeningRules },
  { id: 'accessibility', name: 'Accessibility', rules: accessibilityRules },
  { id: 'upkeep', name: 'Upkeep', rules: upkeepRules },
] as const

export type GroupId = (typeof GROUPS)[number]['id']
