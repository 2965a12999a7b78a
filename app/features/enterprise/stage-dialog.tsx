import type { ComponentProps } from 'react'
import { DialogPage } from '~/ui/layout/dialog-page'
import { EnterpriseHero } from './hero'

type Props = Omit<ComponentProps<typeof DialogPage>, 'closeTo' | 'behind'>

export const StageDialog = (props: Props) => (
  <DialogPage {...props} closeTo="/enterprise" behind={<EnterpriseHero isBehindDialog />} />
)
