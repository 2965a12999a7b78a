<?php

use CareAudit\Accessibility\Highlight;
use CareAudit\Accessibility\RuleTitles;
use CareAudit\Accessibility\Sample;
use CareAudit\Admin\Screen;

defined('ABSPATH') || exit;

$element = Highlight::requested($scan);
/* translators: %s: title of a page. */
$title = sprintf(__('%s, at phone width', 'care-audit'), Sample::title($element['path']));

?>
<div class="care-audit-card">
    <h2><?php echo esc_html($title); ?></h2>
    <p><?php echo esc_html(RuleTitles::of($element['rule'])); ?></p>
    <div class="care-audit-element">
        <code><?php echo esc_textarea($element['markup']); ?></code>
        <a href="<?php echo esc_url(Screen::url()); ?>#care-audit-barriers"><?php esc_html_e('Back to the findings', 'care-audit'); ?></a>
    </div>
    <iframe class="care-audit-preview care-audit-phone" title="<?php echo esc_attr($title); ?>" src="<?php echo esc_url($element['url']); ?>" sandbox="allow-same-origin allow-scripts"></iframe>
</div>
