/** The footer adds the owner's pages, the terms among them, to `Company`. */
export const footerLinks: Record<string, [label: string, href: string][]> = {
  Services: [
    ['Security Monitoring', '/wordpress-security-best-practices'],
    ['WCAG Compliance', '/wordpress-accessibility-wcag-compliance'],
    ['Update Management', '/wordpress-update-management-service'],
    ['Performance', '/wordpress-performance-optimization-services'],
  ],
  Guides: [
    ['All Resources', '/resources'],
    ['Security Guide', '/wordpress-security-from-hackers'],
    ['Maintenance Checklist', '/wordpress-maintenance-checklist-business'],
    ['Compare with Wordfence', '/managed-wordpress-security-vs-wordfence'],
  ],
  'Get started': [
    ['Free Trial', '/free-trial'],
    ['Enterprise Trial', '/enterprise'],
    ['Order a Plan', '/start-now'],
    ['Current Offer', '/offer'],
    ['Book a Call', '/book'],
  ],
  Company: [
    ['Contact', '/contact'],
    ['Accessibility Statement', '/accessibility'],
    ['Conformance Report', '/accessibility/conformance'],
    ['Trust and Security', '/trust'],
    ['Privacy Policy', '/privacy'],
  ],
}
