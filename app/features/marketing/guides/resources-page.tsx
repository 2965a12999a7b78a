import { guideCategories, type GuideCategory, type GuideSummary } from '~/content/guide'
import { plural } from '~/platform/text'
import { JsonLd } from '~/ui/head/json-ld'
import { Page } from '~/ui/layout/page'
import { Hero } from '~/ui/sections/hero'
import { useSite } from '~/ui/shell/site'
import { AuditInvitation } from './audit-invitation'
import { GuideCards } from './guide-cards'

type Props = { category: GuideCategory | null; guides: GuideSummary[] }

function CategoryFilter({ category }: Pick<Props, 'category'>) {
  return (
    <nav aria-label="Guide categories">
      <ul className="flex flex-wrap gap-2">
        {[null, ...guideCategories].map((name) => (
          <li key={name ?? 'All'}>
            <a
              href={name ? `/resources?category=${name.toLowerCase()}` : '/resources'}
              aria-current={name === category ? 'true' : undefined}
              className={`btn btn-small rounded-full ${name === category ? 'btn-primary' : 'btn-secondary'}`}
            >
              {name ?? 'All'}
              <span className="sr-only"> guides</span>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  )
}

export function ResourcesPage({ category, guides }: Props) {
  const { url } = useSite()
  return (
    <Page>
      <Hero
        trail={['Resources']}
        title="WordPress guides you can act on"
        lede="Steps, checklists and sources for keeping a site secure, accessible and fast, whether or not you ever hire us."
      />
      <div className="wrap">
        <div className="mb-8 flex flex-wrap items-center justify-between gap-4">
          <CategoryFilter category={category} />
          <h2 className="text-muted">
            {plural(guides.length, category ? `${category.toLowerCase()} guide` : 'guide')}
          </h2>
        </div>
        <GuideCards guides={guides} />
      </div>
      <AuditInvitation />
      <JsonLd
        data={{
          '@type': 'CollectionPage',
          name: 'WordPress guides',
          url: `${url}/resources`,
          mainEntity: {
            '@type': 'ItemList',
            itemListElement: guides.map(({ path, title }, index) => ({
              '@type': 'ListItem',
              position: index + 1,
              name: title,
              url: url + path,
            })),
          },
        }}
      />
    </Page>
  )
}
