<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;

defined('ABSPATH') || exit;

?>
<div class="care-audit-card">
    <h2><?php esc_html_e('Your report is ready', 'care-audit'); ?></h2>
    <p><?php esc_html_e('Keep its link: an email with it may come late, or not at all.', 'care-audit'); ?></p>
    <?php Form::open('care-audit-again', $scan); ?>
        <p class="care-audit-actions">
            <a class="button button-primary" href="<?php echo esc_url($scan->reportUrl); ?>" rel="noreferrer"><?php esc_html_e('Open the report', 'care-audit'); ?></a>
            <?php Form::button('again', __('Scan again', 'care-audit')); ?>
        </p>
    </form>
    <p class="care-audit-hint"><?php esc_html_e('After you have made changes, scan again to see what was fixed. When you are done, delete this plugin: it leaves nothing behind.', 'care-audit'); ?></p>
</div>
<?php Screen::view('barriers', $scan); ?>
<?php Screen::view('paths', $scan); ?>
