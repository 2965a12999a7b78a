<?php

defined('ABSPATH') || exit;

if (empty($scan->notes['paths'])) {
    return;
}

?>
<div class="care-audit-card">
    <h2><?php esc_html_e('Files with a name blanked', 'care-audit'); ?></h2>
    <p><?php esc_html_e('The results leave names out of these paths. The real paths stay on this site.', 'care-audit'); ?></p>
    <details class="care-audit-fold">
        <summary><?php esc_html_e('Show the real paths', 'care-audit'); ?></summary>
        <dl>
            <?php foreach ($scan->notes['paths'] as $sent => $real) : ?>
                <dt><code><?php echo esc_html($sent); ?></code></dt>
                <dd><?php esc_html_e('On this site:', 'care-audit'); ?> <code><?php echo esc_html($real); ?></code></dd>
            <?php endforeach; ?>
        </dl>
    </details>
</div>
