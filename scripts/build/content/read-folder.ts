import { join } from 'node:path'
import { industries } from '../../../app/content/industries'
import { checkTogether, readArticles } from './articles'
import { readFaq } from './faq'
import { readFirm } from './firm'
import { checkLinkedGuides, guideSchema, toGuide } from './guides'
import { checkIndustry } from './industries'
import { pageSchema, toPages } from './pages'
import { readPlans } from './plans'

/** Everything in the owner's folder but the brand. Throws a `ContentError` at the first mistake. */
export async function readFolder(folder: string) {
  const firm = readFirm(join(folder, 'firm.yaml'))
  const { catalog, placeholders } = readPlans(join(folder, 'plans.yaml'))
  const faq = readFaq(join(folder, 'faq.yaml'), placeholders)

  const [guideFolder, pageFolder] = [join(folder, 'guides'), join(folder, 'pages')]
  const guideFiles = await readArticles(guideFolder, guideSchema, placeholders)
  const pageFiles = await readArticles(pageFolder, pageSchema, placeholders)
  const guides = guideFiles.map(toGuide)
  const pages = toPages(pageFolder, pageFiles)
  const articles = [...guideFiles, ...pageFiles]
  checkTogether(articles)
  industries.forEach(checkIndustry)
  checkLinkedGuides(guideFolder, guides, industries)

  const images = articles.flatMap((article) => [...article.images.values()])
  return { firm, catalog, faq, guides, pages, images }
}
