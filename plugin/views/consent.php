<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;
use CareAudit\Care\Connection;
use CareAudit\Pairing;
use CareAudit\Recipient;

defined('ABSPATH') || exit;

$isConnected = Connection::active() !== null;

Screen::view('connection');
if (Pairing::includesCare()) {
    Screen::view('offer');
}

?>
<div class="care-audit-card">
    <?php if ($isConnected) : ?>
        <h2><?php esc_html_e('Scan now, with the accessibility tests', 'care-audit'); ?></h2>
        <p><?php esc_html_e('A scheduled scan has no browser, so it cannot test contrast, target size and most other accessibility rules. Run one scan from here now, and again when the design changes. Later reports carry its results forward.', 'care-audit'); ?></p>
        <details class="care-audit-fold">
            <summary><?php esc_html_e('What a scan holds', 'care-audit'); ?></summary>
            <?php Screen::view('collected'); ?>
        </details>
    <?php else : ?>
        <h2><?php esc_html_e('Before anything is sent', 'care-audit'); ?></h2>
        <p><?php esc_html_e('The scan only reads: it changes no file, setting or post. Nothing of it leaves this site until you agree, and agreeing here covers this one scan. The provider keeps its report, and not the data behind it.', 'care-audit'); ?></p>
        <?php Screen::view('collected'); ?>
    <?php endif; ?>

    <h3><?php esc_html_e('Who gets it', 'care-audit'); ?></h3>
    <?php Screen::view('recipient'); ?>
    <p>
        <?php esc_html_e('Whichever way you agree, the scan asks wordpress.org about your versions of WordPress, plugins and themes, as update checks do.', 'care-audit'); ?>
        <a href="<?php echo esc_url(Recipient::current()->url . '/privacy'); ?>"><?php esc_html_e('Read the privacy notice', 'care-audit'); ?></a>
    </p>

    <?php Form::open('care-audit-consent', null); ?>
        <?php Screen::view('code-field'); ?>
        <p class="care-audit-actions">
            <?php Form::button('start', __('Agree, scan and send', 'care-audit'), true); ?>
            <?php Form::button('preview', __('Agree to scan, but let me read it first', 'care-audit')); ?>
        </p>
    </form>
</div>
<?php if (!Pairing::includesCare()) : ?>
    <?php Screen::view('offer'); ?>
<?php endif; ?>
