<?php

use CareAudit\Admin\Form;

defined('ABSPATH') || exit;

?>
<div class="care-audit-card">
    <h2><?php esc_html_e('Another administrator started a scan', 'care-audit'); ?></h2>
    <p><?php esc_html_e('It runs only while they have this screen open. If you take it over, nothing is sent until you have read the results and agreed.', 'care-audit'); ?></p>
    <p><?php esc_html_e('The scan asks wordpress.org about your versions of WordPress, plugins and themes, as update checks do.', 'care-audit'); ?></p>
    <?php Form::open('care-audit-adopt', $scan); ?>
        <p class="care-audit-actions">
            <?php Form::button('adopt', __('Take over the scan', 'care-audit'), true); ?>
            <?php Form::button('discard', __('Cancel the scan', 'care-audit')); ?>
        </p>
    </form>
</div>
