import type { ComponentProps } from 'react'
import { DialogPage } from '~/ui/layout/dialog-page'
import { EnterpriseHero } from './enterprise-hero'
import { LANDING_PATH } from './stages'

type Props = Omit<ComponentProps<typeof DialogPage>, 'closeTo' | 'behind'>

export const StageDialog = (props: Props) => (
  <DialogPage {...props} closeTo={LANDING_PATH} behind={<EnterpriseHero isBehindDialog />} />
)
