<?php

use CareAudit\Accessibility\Barriers;
use CareAudit\Accessibility\Highlight;
use CareAudit\Accessibility\RuleTitles;
use CareAudit\Accessibility\Sample;

defined('ABSPATH') || exit;

$pages = $scan->signals['accessibility']['pages'] ?? [];
$rules = $pages ? Barriers::byRule($scan) : [];
if (!$rules) {
    return;
}
$titles = array_map([Sample::class, 'title'], array_column($pages, 'path'));

?>
<div class="care-audit-card" id="care-audit-barriers">
    <h2><?php esc_html_e('Accessibility findings', 'care-audit'); ?></h2>
    <p><?php esc_html_e('These titles and this markup stay on this site. Each link opens the page as a visitor sees it, with the element outlined.', 'care-audit'); ?></p>
    <?php foreach ($rules as $rule => $barriers) : ?>
        <?php $pageCount = count(array_replace(...array_values($barriers))); ?>
        <details class="care-audit-fold" data-rule="<?php echo esc_attr($rule); ?>">
            <summary>
                <strong><?php echo esc_html(RuleTitles::of($rule)); ?></strong>
                <?php /* translators: %d: number of pages. */ ?>
                <span class="care-audit-hint"><?php echo esc_html(sprintf(_n('%d page', '%d pages', $pageCount, 'care-audit'), $pageCount)); ?></span>
            </summary>
            <?php foreach ($barriers as $byPage) : ?>
                <h3>
                    <?php echo esc_html(Barriers::placeInWords(current($byPage)['place'])); ?>
                    <?php if (!in_array(false, array_column($byPage, 'phone'), true)) : ?>
                        <span class="care-audit-tag"><?php esc_html_e('Phone width only', 'care-audit'); ?></span>
                    <?php endif; ?>
                </h3>
                <?php foreach (Barriers::repeats($byPage) as $repeats) : ?>
                    <?php
                    $page = array_key_first($repeats);
                    $barrier = $repeats[$page];
                    $others = array_filter(array_slice($repeats, 1, null, true), static fn (array $it) => $it['elements']);
                    ?>
                    <p class="care-audit-page">
                        <?php echo esc_html($titles[$page]); ?>
                        <?php /* translators: %d: number of elements. */ ?>
                        <span class="care-audit-hint"><?php echo esc_html(sprintf(_n('%d element', '%d elements', $barrier['count'], 'care-audit'), $barrier['count'])); ?></span>
                    </p>
                    <?php foreach ($barrier['elements'] as $index => $element) : ?>
                        <div class="care-audit-element">
                            <code><?php echo esc_textarea($element['markup']); ?></code>
                            <a href="<?php echo esc_url(Highlight::link($scan, "{$barrier['id']}-$index")); ?>"><?php esc_html_e('Show on the page', 'care-audit'); ?><span class="screen-reader-text">: <?php echo esc_html("{$titles[$page]}, {$element['selector']}"); ?></span></a>
                        </div>
                    <?php endforeach; ?>
                    <?php if ($others) : ?>
                        <p class="care-audit-others">
                            <span class="care-audit-hint"><?php esc_html_e('Also on:', 'care-audit'); ?></span>
                            <?php foreach ($others as $page => $barrier) : ?>
                                <a href="<?php echo esc_url(Highlight::link($scan, "{$barrier['id']}-0")); ?>"><?php echo esc_html($titles[$page]); ?></a>
                            <?php endforeach; ?>
                        </p>
                    <?php endif; ?>
                <?php endforeach; ?>
            <?php endforeach; ?>
        </details>
    <?php endforeach; ?>
</div>
