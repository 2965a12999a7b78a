import { hourlyBackups, type Industry } from './industry'

export const energy: Industry = {
  slug: 'energy',
  name: 'Energy',
  title: 'WordPress Security for Energy & Utilities',
  description:
    'Managed WordPress security for energy companies and utilities: storm-ready outage pages, separation from operations, and support for NERC CIP and FERC duties.',
  mailSubject: 'Inquiry - Energy',
  lede: 'Customers need your website most on the day your crews are busiest. We prepare it for storm traffic, guard what it publishes and keep it well apart from the systems that run the grid.',
  summary: {
    challenges: [
      'Traffic surges during outages',
      'Tampered notices and payment links',
      'Vendor access under regulatory scrutiny',
    ],
    solutions: [
      'Cached outage pages with a fallback',
      'Alerts on changes to critical pages',
      'Documented separation from operations',
    ],
  },
  caseStudy: {
    title: 'A cooperative prepares its outage page for winter',
    description:
      'Suppose an electric cooperative lost its website in the last ice storm, as members refreshed it from their phones. We would cache the outage page, set up a static fallback and rehearse an emergency post with the communications team before the next freeze.',
  },
  comparison: [
    {
      problem: 'Every refresh of the outage page hits the database until it gives out.',
      solution: 'A short-lived cache absorbs the surge while restoration times stay current.',
    },
    {
      problem: 'A swapped bill-pay link could send customers to a fraudster unnoticed.',
      solution: 'Changes to payment links and safety notices trigger an alert.',
    },
    {
      problem: 'Nobody can show an auditor what the web server is connected to.',
      solution: 'A maintained diagram records each feed, its direction and its owner.',
    },
    {
      problem: 'Engineering documents are posted with more detail than the public should have.',
      solution: 'A file inventory lets your reviewers find and withdraw sensitive material.',
    },
    {
      problem: 'An automatic update lands in the middle of a weather emergency.',
      solution: 'Routine changes freeze when you declare an event.',
    },
  ],
  challenges: [
    {
      title: 'Demand that arrives all at once',
      challenge:
        'One feeder fault or hurricane warning sends a whole service area to the same page, often over weak mobile connections.',
      solution:
        'We strip that page to essentials, load test it with your host’s agreement and arrange a fallback that works without WordPress.',
    },
    {
      title: 'A clear boundary with operational technology',
      challenge:
        'A public website is normally outside the scope of NERC CIP. Shared credentials or a live query into an outage management system make that separation harder to defend.',
      solution:
        'We favor data pushed outward to the site, with no route back. We neither need nor ask for access to SCADA or BES Cyber Systems.',
    },
    {
      title: 'Messages that the public acts on',
      challenge:
        'A false shutoff warning or altered gas leak number carries your name and can put people at risk.',
      solution:
        'We limit who can publish emergency content, require a second factor and record every edit so that a bad one can be traced and reversed.',
    },
    {
      title: 'Infrastructure details in public files',
      challenge:
        'Planning studies and bid packages can contain diagrams that qualify as critical energy infrastructure information.',
      solution:
        'We list what is downloadable, including files that no page links to, and help you add a review step ahead of publication.',
    },
  ],
  features: [
    {
      title: '99.9% uptime',
      description: 'Caching and capacity planning are sized for your worst weather day.',
    },
    {
      title: '24/7/365 monitoring',
      description:
        'We watch the outage, safety and bill-pay pages at all hours, as your control room watches the system.',
    },
    hourlyBackups(
      'With 90 days of history, you can recover the site or see what a notice said during a past event.',
    ),
    {
      title: 'Storm-aware updates',
      description:
        'Patches pass through staging and go live in scheduled windows, which move when the forecast turns.',
    },
    {
      title: 'Compliance documentation',
      description:
        'Your regulatory staff receive patch dates, access changes and incident timelines for the web estate.',
    },
    {
      title: 'Emergency publishing',
      description:
        'A rehearsed procedure lets authorized staff post an alert and clear the cache from the field.',
    },
  ],
  frameworks: [
    {
      name: 'NERC CIP',
      support:
        'We document how the website is separated from in-scope systems and answer the vendor questions in your CIP-013 supply chain process. Asset categorization stays with you.',
    },
    {
      name: 'FERC',
      support:
        'We help keep required public postings available and give your reviewers the file inventory they need to keep critical energy infrastructure information off the site.',
    },
    {
      name: 'ISO 27001',
      support:
        'For operators with a certified management system, our continuity tests and supplier records can be filed against your own controls.',
    },
  ],
  costs: [
    {
      figure: '$6.39M',
      label: 'Average cost of a data breach in the energy sector',
      source: 'IBM Cost of a Data Breach Report, 2020',
    },
    {
      figure: 'Up to $1M a day',
      label: 'Commonly cited penalty for each NERC CIP violation, before inflation adjustments',
      source: 'Industry estimate',
    },
  ],
  relatedGuides: [
    'wordpress-performance-optimization-services',
    'wordpress-security-best-practices',
    'wordpress-backup-solution-automated',
  ],
  closing: {
    title: 'Find the weak points before the next storm',
    text: 'A free audit reviews the public site and touches nothing in operations. Bring the results to your next emergency preparedness meeting.',
  },
}
