<?php

use CareAudit\Accessibility\Vocabulary;
use CareAudit\Admin\Form;
use CareAudit\Admin\Notice;
use CareAudit\Admin\Progress;
use CareAudit\Admin\Screen;
use CareAudit\Consent;
use CareAudit\Recipient;
use CareAudit\Scan;

defined('ABSPATH') || exit;

$progress = Progress::of($scan);
$recipient = Recipient::current();
$settings = ['axeUrl' => Screen::asset('vendor/axe.min.js'), 'vocabulary' => Vocabulary::lists()];
/* translators: 1: provider's name, 2: email address or description of a person. */
$willSend = __('When the scan ends, the results are sent to %1$s, for %2$s.', 'care-audit');
$next = Consent::covers($scan)
    ? sprintf($willSend, $recipient->provider, $recipient->describe())
    : __('When the scan ends, you can read the results and choose whether to send them.', 'care-audit');

?>
<div class="care-audit-card">
    <h2 id="care-audit-heading"><?php esc_html_e('Scanning', 'care-audit'); ?></h2>
    <progress id="care-audit-bar" aria-labelledby="care-audit-heading" max="100" value="<?php echo esc_attr($progress['percent']); ?>"></progress>
    <p id="care-audit-status" role="status" data-settings="<?php echo esc_attr(wp_json_encode($settings)); ?>" data-expired-url="<?php echo esc_url(Notice::url(Notice::EXPIRED)); ?>" data-stalled="<?php esc_attr_e('The scan has paused because this site stopped answering. Reload the page to carry on.', 'care-audit'); ?>"><?php echo esc_html($progress['label']); ?></p>
    <?php if ($scan->phase !== Scan::SENDING) : ?>
        <p><?php echo esc_html($next); ?></p>
        <p><?php esc_html_e('Keep this tab open. If you leave, the scan waits and carries on when you come back.', 'care-audit'); ?></p>
    <?php endif; ?>

    <?php Form::open('care-audit-continue', $scan); ?>
        <p><?php esc_html_e('Without JavaScript, choose Continue until the scan ends. Accessibility rules that need a browser are left out, and the report says which.', 'care-audit'); ?></p>
        <p class="care-audit-actions"><?php Form::button('continue', __('Continue', 'care-audit'), true); ?></p>
    </form>
    <?php if ($scan->phase !== Scan::SENDING) : ?>
        <?php Form::open('care-audit-cancel', $scan); ?>
            <p class="care-audit-actions"><?php Form::button('discard', __('Cancel the scan', 'care-audit')); ?></p>
        </form>
    <?php endif; ?>
</div>
