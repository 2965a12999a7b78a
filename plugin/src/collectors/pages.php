<?php

namespace CareAudit\Collectors;

use CareAudit\Accessibility\Barriers;
use CareAudit\Accessibility\Sample;
use CareAudit\Accessibility\Sighting;
use CareAudit\Accessibility\StandIns;
use CareAudit\Accessibility\StaticRules;
use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Http;
use CareAudit\Unavailable;

defined('ABSPATH') || exit;

/** Tests the sampled pages' HTML. Where the browser can test a page too, its result takes the lead. */
final class Pages implements Collector
{
    public function step(Scan $scan): ?array
    {
        $memo = &$scan->memo;
        $memo = $memo ?: ['queue' => Sample::pages(), 'pages' => [], 'sightings' => []];
        $page = array_shift($memo['queue']);
        if ($page === null) {
            return ['pages' => self::withoutStandIns($scan, $memo['pages'], $memo['sightings'])];
        }
        $reply = HomePage::isServerReachable($scan) ? Http::page(Sample::url($page['path'])) : null;
        if ($reply !== null) {
            $memo['sightings'][count($memo['pages'])] = Sighting::inMarkup($page, $reply->url, $reply->body);
        }
        $result = StaticRules::run(class_exists(\DOMDocument::class) ? $reply->body ?? '' : '');
        Barriers::note($scan, count($memo['pages']), $result['violations']);
        $result['violations'] = Barriers::forPayload($result['violations']);
        $memo['pages'][] = $page + ['browser_problem' => $scan->isScheduled ? 'scheduled' : 'no_javascript'] + $result;
        return null;
    }

    private static function withoutStandIns(Scan $scan, array $pages, array $sightings): array
    {
        $standIns = $scan->notes['stand_ins'] = StandIns::among($sightings, true);
        $walled = ['unavailable' => Unavailable::WALLED];
        // Only now is it known whose headers were read. The home page is the first of the sample.
        if (isset($standIns[0]) || $scan->signals['home_page'] === $walled) {
            $scan->signals['home_page'] = $scan->signals['page_cache'] = $walled;
            $scan->signals['endpoints'] = Endpoints::behindWall($scan->signals['endpoints']);
            $standIns += array_fill_keys(array_keys(array_diff_key($pages, $sightings)), StandIns::OTHER);
        }
        foreach ($standIns as $index => $standIn) {
            $pages[$index] = StandIns::untested($scan, $index, $pages[$index], $standIn);
        }
        return $pages;
    }
}
