<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** The collectors, in the order they run. A later one may read an earlier one's signal. */
final class Steps
{
    /** @return array<string, array{class-string<Collector>, string}> Class and label, by signal name. */
    public static function all(): array
    {
        return [
            'environment' => [Collectors\Environment::class, __('Reading versions', 'care-audit')],
            'extensions' => [Collectors\Extensions::class, __('Listing plugins and themes', 'care-audit')],
            'settings' => [Collectors\Settings::class, __('Reading settings', 'care-audit')],
            'accounts' => [Collectors\Accounts::class, __('Counting administrators', 'care-audit')],
            'upkeep' => [Collectors\Upkeep::class, __('Checking upkeep', 'care-audit')],
            'early_code' => [Collectors\EarlyCode::class, __('Listing must-use plugins', 'care-audit')],
            'stored_scripts' => [Collectors\StoredScripts::class, __('Screening the database', 'care-audit')],
            'core_release' => [Collectors\CoreRelease::class, __('Looking up WordPress', 'care-audit')],
            'listings' => [Collectors\Listings::class, __('Looking up plugins and themes', 'care-audit')],
            'core_files' => [Collectors\CoreFiles::class, __('Verifying WordPress files', 'care-audit')],
            'plugin_files' => [Collectors\PluginFiles::class, __('Verifying plugin files', 'care-audit')],
            'suspect_files' => [Collectors\SuspectFiles::class, __('Screening files', 'care-audit')],
            'permissions' => [Collectors\Permissions::class, __('Checking permissions', 'care-audit')],
            'home_page' => [Collectors\HomePage::class, __('Reading the home page', 'care-audit')],
            'transport' => [Collectors\Transport::class, __('Checking HTTPS', 'care-audit')],
            'page_cache' => [Collectors\PageCache::class, __('Looking for a page cache', 'care-audit')],
            'leftovers' => [Collectors\Leftovers::class, __('Looking for exposed files', 'care-audit')],
            'endpoints' => [Collectors\Endpoints::class, __('Trying public addresses', 'care-audit')],
            'accessibility' => [Collectors\Pages::class, __('Reading public pages', 'care-audit')],
        ];
    }

    /** The name of the first signal that the scan still lacks. */
    public static function pending(Scan $scan): ?string
    {
        return array_key_first(array_diff_key(self::all(), $scan->signals));
    }
}
