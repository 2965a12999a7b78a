import { Fragment, type ReactNode } from 'react'
import { ArticleLayout } from '~/ui/layout/article-layout'
import { Page } from '~/ui/layout/page'

export type LegalSection = { id: string; title: string; body: ReactNode }

type Props = { title: string; lede: string; sections: LegalSection[] }

export const Sections = ({ sections }: Pick<Props, 'sections'>) =>
  sections.map(({ id, title, body }) => (
    <Fragment key={id}>
      <h2 id={id}>{title}</h2>
      {body}
    </Fragment>
  ))

export function LegalPage({ title, lede, sections }: Props) {
  return (
    <Page>
      <ArticleLayout trail={[title]} title={title} lede={lede} contents={sections}>
        <Sections sections={sections} />
      </ArticleLayout>
    </Page>
  )
}
