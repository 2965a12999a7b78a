<?php

namespace CareAudit\Collectors;

use CareAudit\Accessibility\Barriers;
use CareAudit\Accessibility\Sample;
use CareAudit\Accessibility\StaticRules;
use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Http;

defined('ABSPATH') || exit;

/** Tests the sampled pages' HTML. Where the browser can test a page too, its result takes the lead. */
final class Pages implements Collector
{
    public function step(Scan $scan): ?array
    {
        $memo = &$scan->memo;
        $memo = $memo ?: ['queue' => Sample::pages(), 'pages' => []];
        $page = array_shift($memo['queue']);
        if ($page === null) {
            return ['pages' => $memo['pages']];
        }
        $canRead = class_exists(\DOMDocument::class) && !isset($scan->signals['home_page']['unavailable']);
        $html = $canRead ? Http::page(Sample::url($page['path']))->body ?? '' : '';
        $result = StaticRules::run($html);
        Barriers::note($scan, count($memo['pages']), $result['violations']);
        $result['violations'] = Barriers::forPayload($result['violations']);
        $memo['pages'][] = $page + ['browser_problem' => 'no_javascript'] + $result;
        return null;
    }
}
