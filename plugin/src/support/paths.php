<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

/** Where things are, as WordPress itself reports it. No path here ends in a slash. */
final class Paths
{
    public static function core(): string
    {
        return self::normalize(ABSPATH);
    }

    /** The folder that the home URL serves: above core, where core has a folder of its own. */
    public static function webRoot(): string
    {
        static $root;
        if ($root === null) {
            // Not get_home_path(), which goes by the running script and so is wrong under WP-CLI.
            $pathOf = static fn (string $option) => (string) wp_parse_url(get_option($option), PHP_URL_PATH);
            [$home, $core] = [$pathOf('home'), $pathOf('siteurl')];
            $folder = self::isInside($core, $home) ? (string) substr($core, strlen($home)) : '';
            $root = preg_replace('~(?<=.)' . preg_quote($folder, '~') . '$~iD', '', self::core());
        }
        return $root;
    }

    public static function content(): string
    {
        return self::normalize(WP_CONTENT_DIR);
    }

    public static function plugins(): string
    {
        return self::normalize(WP_PLUGIN_DIR);
    }

    public static function themes(): string
    {
        static $themes;
        return $themes ??= self::normalize(get_theme_root());
    }

    public static function mustUse(): string
    {
        return self::normalize(WPMU_PLUGIN_DIR);
    }

    public static function uploads(): string
    {
        static $uploads;
        return $uploads ??= self::normalize(wp_get_upload_dir()['basedir']);
    }

    /** Starting points that between them cover the site, including symlinked folders. */
    public static function scanRoots(): array
    {
        $extensions = array_merge(glob(self::plugins() . '/*') ?: [], glob(self::themes() . '/*') ?: []);
        $named = [self::uploads(), self::plugins(), self::themes(), self::mustUse(), self::content()];
        return array_merge(array_filter($extensions, 'is_link'), $named, [self::core(), self::webRoot()]);
    }

    public static function isInside(string $path, string $folder): bool
    {
        return strpos($path . '/', $folder . '/') === 0;
    }

    /** From the web root. It can hold a person's name, so the payload takes a Label of it. */
    public static function relative(string $path): string
    {
        $roots = [
            '' => self::webRoot(),
            '(content)/' => self::content(),
            '(plugins)/' => self::plugins(),
            '(themes)/' => self::themes(),
            '(uploads)/' => self::uploads(),
        ];
        foreach ($roots as $prefix => $root) {
            if (self::isInside($path, $root)) {
                return rtrim($prefix . substr($path, strlen($root) + 1), '/') ?: '.';
            }
        }
        return '(elsewhere)/' . basename($path);
    }

    public static function url(string $path): ?string
    {
        $roots = [
            self::uploads() => wp_get_upload_dir()['baseurl'],
            self::content() => content_url(),
            self::core() => site_url(),
            self::webRoot() => home_url(),
        ];
        foreach ($roots as $root => $url) {
            if (self::isInside($path, $root)) {
                $segments = explode('/', substr($path, strlen($root)));
                return untrailingslashit($url) . implode('/', array_map('rawurlencode', $segments));
            }
        }
        return null;
    }

    private static function normalize(string $path): string
    {
        static $known = [];
        return $known[$path] ??= untrailingslashit(wp_normalize_path($path));
    }
}
