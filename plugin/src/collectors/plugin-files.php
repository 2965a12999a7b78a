<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Evidence\Origin;
use CareAudit\Evidence\PhpRole;
use CareAudit\Evidence\PhpSource;
use CareAudit\Scan;
use CareAudit\Support\Checksums;
use CareAudit\Support\Label;
use CareAudit\Support\Paths;
use CareAudit\Support\Tally;
use CareAudit\Support\Text;
use CareAudit\Support\WordpressOrg;
use CareAudit\Unavailable;

defined('ABSPATH') || exit;

final class PluginFiles implements Collector
{
    private Checksums $checksums;

    public function __construct()
    {
        $this->checksums = new Checksums();
    }

    public function step(Scan $scan): ?array
    {
        $memo = &$scan->memo;
        $memo = $memo ?: self::start($scan);
        if ($memo['job'] !== null) {
            $this->compareNext($scan, $memo);
            return null;
        }
        $plugin = array_shift($memo['queue']);
        if ($plugin === null) {
            return $memo['signal'];
        }
        $memo['job'] = self::jobFor($plugin);
        Tally::add($memo['signal'][$memo['job'] === null ? 'unverified' : 'verified'], $plugin['slug']);
        return null;
    }

    private static function start(Scan $scan): array
    {
        // Offline, this saves waiting for a time-out on every plugin.
        $scan->signal('core_release');
        return [
            'queue' => wp_list_filter($scan->signal('extensions')['items'], ['type' => 'plugin']),
            'job' => null,
            'signal' => ['folder' => Text::clip(Paths::relative(Paths::plugins()))]
                + array_fill_keys(['verified', 'unverified', 'modified', 'added', 'unreadable'], Tally::NONE),
        ];
    }

    private static function jobFor(array $plugin): ?array
    {
        $folder = Paths::plugins() . '/' . $plugin['slug'];
        if ($plugin['third_party'] || $plugin['version'] === '' || !is_dir($folder)) {
            return null;
        }
        $path = sprintf('plugin-checksums/%s/%s.json', rawurlencode($plugin['slug']), rawurlencode($plugin['version']));
        try {
            $files = WordpressOrg::get('downloads', $path)['files'] ?? null;
        } catch (Unavailable $unreachable) {
            return null;
        }
        return $files ? Checksums::start($folder, wp_list_pluck($files, 'md5'), [$folder]) : null;
    }

    private function compareNext(Scan $scan, array &$memo): void
    {
        [$verdict, $path] = $this->checksums->next($memo['job']) ?? [null, ''];
        if ($verdict === null) {
            Origin::verified($scan, $memo['job']['base']);
            $memo['job'] = null;
        }
        if (!in_array($verdict, ['unknown', 'modified', 'unreadable'], true)) {
            return;
        }
        Origin::differs($scan, $path);
        if ($verdict === 'unknown' && preg_match(PhpSource::FILE, $path)) {
            Tally::addFile($memo['signal']['added'], Label::of($scan, $path), PhpRole::ofFile($path));
        } elseif ($verdict === 'unreadable') {
            Tally::add($memo['signal']['unreadable'], Label::of($scan, $path));
        } elseif ($verdict === 'modified' && !preg_match('/readme\.(txt|md)$/i', $path)) {
            // Authors edit a readme after its release, so that one proves nothing.
            Tally::addFile($memo['signal']['modified'], Label::of($scan, $path), PhpRole::ofChanged($path));
        }
    }
}
