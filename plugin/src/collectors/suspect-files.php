<?php

namespace CareAudit\Collectors;

use CareAudit\Evidence\Origin;
use CareAudit\Evidence\PhpRole;
use CareAudit\Evidence\PhpSource;
use CareAudit\Evidence\ServerRules;
use CareAudit\Evidence\Signatures;
use CareAudit\Scan;
use CareAudit\Support\Label;
use CareAudit\Support\Paths;
use CareAudit\Support\Tally;

defined('ABSPATH') || exit;

/** Screens the code that no checksum vouches for. */
final class SuspectFiles extends SiteWalk
{
    private const IMAGE_FILE = '/\.(jpe?g|png|gif|ico|webp)$/i';
    private const IMAGE_BYTES = 4 * KB_IN_BYTES;

    protected function emptySignal(): array
    {
        $kinds = ['php_in_uploads', 'obfuscated', 'obfuscated_by_vendor', 'backdoors', 'disguised', 'server_rules'];
        return ['files' => 0, 'skipped' => Tally::NONE] + array_fill_keys($kinds, Tally::NONE);
    }

    protected function visit(Scan $scan, string $path, array &$signal): void
    {
        if (!is_file($path)) {
            if (is_dir($path) && !is_link($path) && !is_readable($path)) {
                Tally::add($signal['skipped'], Label::of($scan, $path) . '/');
            }
            return;
        }
        $signal['files']++;
        $origin = Origin::of($scan, $path);
        $kinds = $origin === Origin::RELEASE ? [] : self::screen($path, $origin);
        foreach ($kinds ?? ['skipped'] as $kind) {
            Tally::add($signal[$kind], Label::of($scan, $path));
        }
        if (preg_match(PhpSource::FILE, $path) && Paths::isInside($path, Paths::uploads())) {
            // Plugins cache templates and fonts here, as PHP that does nothing unless they load it.
            $role = PhpRole::ofFile($path);
            if ($role === PhpRole::RISKY || $role === PhpRole::SCRIPT) {
                Tally::addFile($signal['php_in_uploads'], Label::of($scan, $path), $role);
            }
        }
    }

    protected function finish(Scan $scan): ?array
    {
        $signal = $scan->memo['signal'];
        return ['skipped' => $signal['skipped']['count'], 'skipped_paths' => $signal['skipped']['items']] + $signal;
    }

    /** @return string[]|null What is wrong with the file, or null if it could not be screened. */
    private static function screen(string $path, string $origin): ?array
    {
        $isCode = preg_match(PhpSource::FILE, $path);
        $isImage = preg_match(self::IMAGE_FILE, $path);
        if (!$isCode && !$isImage && !in_array(basename($path), ServerRules::FILES, true)) {
            return [];
        }
        if (!is_readable($path)) {
            return null;
        }
        $text = (string) file_get_contents($path, false, null, 0, $isImage ? self::IMAGE_BYTES : self::bytesOf($path));
        if ($isImage) {
            return preg_match('/<\?php\s/i', $text) ? ['disguised'] : [];
        }
        if (filesize($path) > PhpRole::MAX_BYTES) {
            return $isCode && PhpSource::stopsAtOnce($text) ? [] : null;
        }
        $isUpload = Paths::isInside($path, Paths::uploads());
        if (!$isCode) {
            return ServerRules::isRisky($text, $isUpload) ? ['server_rules'] : [];
        }
        if (($isUpload || $origin === Origin::OTHER) && PhpSource::startsAsGuardedText($text)) {
            return [];
        }
        $names = [
            Signatures::BACKDOOR => 'backdoors',
            Signatures::OBFUSCATED => $origin === Origin::STRAY ? 'obfuscated' : 'obfuscated_by_vendor',
        ];
        $found = Signatures::inPhp($text, $origin === Origin::VENDOR);
        return $found === null ? null : array_values(array_intersect_key($names, array_flip($found)));
    }

    /** Of a file that is too large, only enough to see whether it is a guarded log. */
    private static function bytesOf(string $path): int
    {
        return filesize($path) > PhpRole::MAX_BYTES ? self::IMAGE_BYTES : (int) filesize($path);
    }
}
