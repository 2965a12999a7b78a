import { hourlyBackups, type Industry } from './industry'

export const manufacturing: Industry = {
  slug: 'manufacturing',
  name: 'Manufacturing',
  title: 'WordPress Security for Manufacturing',
  description:
    'Managed WordPress security for manufacturers: protected quote forms and dealer portals, tested updates, and records for ISO 27001, SOC 2 and ITAR reviews.',
  mailSubject: 'Inquiry - Manufacturing',
  lede: 'Your website takes quote requests, serves drawings to distributors and often holds a key to your ERP. We keep it patched, watched and recoverable, so it never becomes the easy way into the business.',
  summary: {
    challenges: [
      'Customer drawings left in public folders',
      'ERP connectors that nobody dares update',
      'Security questionnaires from major buyers',
    ],
    solutions: [
      'Private storage for quote attachments',
      'Integrations tested before each release',
      'Change and access records, ready to send',
    ],
  },
  caseStudy: {
    title: 'A parts maker finds customer drawings on the open web',
    description:
      'Imagine a machine shop whose quote form has saved every CAD file to a public uploads folder for years. We would move the files behind a login, check the available logs for downloads and hand the findings to its export compliance lead.',
  },
  comparison: [
    {
      problem: 'Drawings attached to a quote request can be fetched by anyone who has the address.',
      solution: 'Attachments are stored outside the web root and deleted on a schedule you set.',
    },
    {
      problem: 'The catalog plugin is years behind because its last update broke the price feed.',
      solution: 'Each release runs against a test copy of the feed before it reaches buyers.',
    },
    {
      problem: 'Former distributors can still sign in and read dealer pricing.',
      solution: 'Portal accounts have a named owner, a limited role and a review date.',
    },
    {
      problem: 'The site talks to the ERP with an account that can read and write everything.',
      solution: 'The connector gets its own credential, limited to the records it needs.',
    },
    {
      problem: 'A quote form fails on Friday and sales finds out on Tuesday.',
      solution: 'Checks on the quote path raise an alert on any shift.',
    },
  ],
  challenges: [
    {
      title: 'Keeping the web away from the plant',
      challenge:
        'A web server that shares a network or a password with business systems gives an intruder a first step toward scheduling, shipping and the shop floor.',
      solution:
        'We map every connection that the site makes and work with your IT team to remove the unneeded ones. Our access stops at the website and never extends to control systems.',
    },
    {
      title: 'Technical data in the media library',
      challenge:
        'WordPress serves uploaded files directly, even when the page that links to them is private. A proprietary or export-controlled drawing can be published by accident.',
      solution:
        'We inventory the files that are publicly reachable, put restricted documents behind an access check and direct controlled submissions to the transfer system you have approved.',
    },
    {
      title: 'Configurators that outlived their developers',
      challenge:
        'Custom part finders and quoting tools often hold a whole site on a PHP version that no longer receives security fixes.',
      solution:
        'We reproduce the tool in staging, list what blocks the upgrade and repair it in small releases, with sample orders checked after each.',
    },
    {
      title: 'Supplier security reviews',
      challenge:
        'Large customers ask how quickly you patch, who has access and when you last restored a backup. An unanswered questionnaire can stall a purchase order.',
      solution:
        'We keep those answers for the website as dated records, so your quality team can attach evidence to each one.',
    },
  ],
  features: [
    {
      title: '99.9% uptime',
      description:
        'Availability is measured from outside your network, where buyers and distributors reach your catalog.',
    },
    {
      title: '24/7/365 monitoring',
      description:
        'Outages, changed files and unusual dealer logins are watched through every shift and plant shutdown.',
    },
    hourlyBackups(
      'Restore points are kept for 90 days, which limits how many quote requests a failure can cost you.',
    ),
    {
      title: 'Updates around your schedule',
      description:
        'Releases are tested in staging and applied in scheduled windows that avoid product launches and trade shows.',
    },
    {
      title: 'Compliance documentation',
      description:
        'Patch history, access lists and restore results are organized for customer and registrar audits.',
    },
    {
      title: 'Dealer portal hardening',
      description:
        'Two-factor sign-in and separate roles keep each distributor to its own prices and documents.',
    },
  ],
  frameworks: [
    {
      name: 'ISO 27001',
      support:
        'We supply website evidence for the vulnerability, backup, logging and change controls in your information security management system.',
    },
    {
      name: 'SOC 2',
      support:
        'Where the site falls within your system description, our change and access records give your auditor samples to test.',
    },
    {
      name: 'ITAR',
      support:
        'We help you keep controlled technical data off the website. Classifying that data and deciding who may see it remain with your export compliance team.',
    },
  ],
  costs: [
    {
      figure: '$4.7M',
      label:
        'Estimated cost of recovering from a ransomware attack or other major industrial breach',
      source: 'Industry estimate',
    },
    {
      figure: '$260,000',
      label: 'Cost of an hour of unplanned operational downtime, from any cause',
      source: 'Aberdeen research on unplanned downtime',
    },
    {
      figure: '23%',
      label: 'Customer attrition after a security incident',
      source: 'Industry estimate',
    },
    {
      figure: '$50,000–$500,000+',
      label: 'Range of regulatory fines',
      source: 'Industry estimate',
    },
  ],
  relatedGuides: [
    'wordpress-security-from-hackers',
    'wordpress-update-management-service',
    'wordpress-backup-solution-automated',
  ],
  closing: {
    title: 'Inspect your website like a part on the line',
    text: 'Start with a free audit of its software and settings. You get the defects in order of risk, with a plan for correcting each one.',
  },
}
