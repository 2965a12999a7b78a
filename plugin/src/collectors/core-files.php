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

final class CoreFiles implements Collector
{
    /** Bundled themes and plugins update on their own, and hosts often remove the other three. */
    private const OPTIONAL = '~^(wp-content/|readme\.html$|license\.txt$|wp-config-sample\.php$)~';
    private const RUNS_IN_BROWSER = '/\.(js|html?|svg)$/i';

    private Checksums $checksums;

    public function __construct()
    {
        $this->checksums = new Checksums();
    }

    public function step(Scan $scan): ?array
    {
        $memo = &$scan->memo;
        $memo = $memo ?: self::start($scan);
        [$verdict, $path] = $this->checksums->next($memo['job']) ?? [null, ''];
        if ($verdict === null) {
            array_map(static fn (string $folder) => Origin::verified($scan, $folder), self::folders());
            return $memo['signal'];
        }
        if ($verdict === 'intact') {
            $memo['signal']['intact']++;
        } elseif ($verdict !== 'folder') {
            Origin::differs($scan, $path);
            self::record($scan, $verdict, $path, $memo['signal'][$verdict]);
        }
        return null;
    }

    private static function record(Scan $scan, string $verdict, string $path, array &$tally): void
    {
        // A name from the release is nobody's, so it needs no blanking.
        $released = Text::clip(Paths::relative($path));
        if ($verdict === 'modified') {
            Tally::addFile($tally, $released, PhpRole::ofChanged($path));
        } elseif ($verdict !== 'unknown') {
            Tally::add($tally, $released);
        } elseif (preg_match(PhpSource::FILE, $path)) {
            Tally::addFile($tally, Label::of($scan, $path), PhpRole::ofFile($path));
        } elseif (preg_match(self::RUNS_IN_BROWSER, $path) && is_file($path) && filesize($path) > 0) {
            // Server rules, logs and data are judged by their contents, in later steps.
            Tally::addFile($tally, Label::of($scan, $path), PhpRole::ASSET);
        }
    }

    private static function folders(): array
    {
        return [Paths::core() . '/wp-admin', Paths::core() . '/' . WPINC];
    }

    private static function start(Scan $scan): array
    {
        $sums = WordpressOrg::get('api', 'core/checksums/1.0/', Environment::release())['checksums'] ?? null;
        if (!is_array($sums) || !$sums) {
            throw new Unavailable(Unavailable::NO_CHECKSUMS);
        }
        $required = array_diff_key($sums, array_flip(preg_grep(self::OPTIONAL, array_keys($sums))));
        return [
            'job' => Checksums::start(Paths::core(), $required, self::folders()),
            'signal' => ['intact' => 0]
                + array_fill_keys(['modified', 'missing', 'unknown', 'unreadable'], Tally::NONE)
                + ['extra_in_root' => self::extraInRoot($scan, array_keys($sums))],
        ];
    }

    /** Not those that the site loads, such as wp-config.php's includes: removing one would stop it. */
    private static function extraInRoot(Scan $scan, array $released): array
    {
        $core = Paths::core();
        $loaded = array_map('realpath', array_merge(get_included_files(), EarlyCode::prependedFiles()));
        $extra = Tally::NONE;
        foreach (array_diff(preg_grep(PhpSource::FILE, scandir($core)), $released, ['wp-config.php']) as $name) {
            if (is_file("$core/$name") && !in_array(realpath("$core/$name"), $loaded, true)) {
                Tally::addFile($extra, Label::of($scan, "$core/$name"), PhpRole::ofFile("$core/$name"));
            }
        }
        return $extra;
    }
}
