import type { ReactNode } from 'react'
import { focusOnLoad } from '../elements/focus-on-load'
import { FormNotices } from '../form/form-notices'
import type { SiteForm } from '../form/use-site-form'
import { Breadcrumbs, type Trail } from './breadcrumbs'
import { Main } from './page'

const widths = { narrow: 'max-w-xl', medium: 'max-w-3xl', wide: '' }

type Props = {
  /** The page's form or forms, whose problems are summarized above the heading. */
  form?: SiteForm | SiteForm[]
  trail: Trail
  title: string
  lede?: ReactNode
  width?: keyof typeof widths
  /** Set on a step or a result, so that reading starts at the heading. */
  isStep?: boolean
  aside?: ReactNode
  children: ReactNode
}

/** The layout for a form or its result. */
export function FormPage(props: Props) {
  const { form, trail, title, lede, width = 'wide', isStep, aside, children } = props
  return (
    <Main>
      <div className={`wrap pt-4 pb-20 sm:pb-28 ${widths[width]}`}>
        <Breadcrumbs trail={trail} />
        <div className="pt-4 sm:pt-8">
          <FormNotices forms={form} />
        </div>
        <h1 id="page-title" className="text-title wrap-anywhere" {...(isStep && focusOnLoad)}>
          {title}
        </h1>
        {lede && <p className="mt-4 max-w-2xl text-lede text-muted">{lede}</p>}
        <div
          className={`mt-8 grid grid-cols-1 items-start gap-8 sm:mt-10 ${aside ? 'lg:grid-cols-[7fr_4fr] lg:gap-12' : ''}`}
        >
          <div className="grid min-w-0 grid-cols-1 gap-6">{children}</div>
          {aside}
        </div>
      </div>
    </Main>
  )
}

/** Says why a link led nowhere. Its children are the links that lead on. */
export const DeadEndPage = ({ children, ...page }: Props) => (
  <FormPage width="narrow" {...page}>
    <p className="flex flex-wrap gap-3">{children}</p>
  </FormPage>
)
