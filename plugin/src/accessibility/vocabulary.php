<?php

namespace CareAudit\Accessibility;

defined('ABSPATH') || exit;

/**
 * What a selector may be made of. Classes, ids and custom elements often carry names, so one is used
 * only if each of its words is listed here. assets/locate.js is given the same lists.
 */
final class Vocabulary
{
    private const TAGS = 'a abbr address area article aside audio b blink blockquote body br button canvas caption'
        . ' cite code dd del details dialog div dl dt em embed fieldset figcaption figure footer form g h1 h2 h3 h4'
        . ' h5 h6 head header hr html i iframe img input ins label legend li main map marquee menu meta meter nav'
        . ' object ol option p path picture pre progress q s search section select small span strong sub summary'
        . ' sup svg table tbody td textarea tfoot th thead time title tr u ul video';

    /** No word for a state, such as "current" or "open", since a selector must outlast it. */
    private const WORDS = 'accordion add banner block bottom branding breadcrumb breadcrumbs btn button buttons'
        . ' caption card carousel cart checkout close colophon comment comments contact content cookie copyright'
        . ' cover date description details embed entry excerpt featured footer form gallery header heading hero'
        . ' icon icons image info input item label link links list logo main masthead media menu meta mobile modal'
        . ' more nav navbar navigation newsletter next notice ordering pagination popup post prev previous price'
        . ' primary product products quantity query quote rating related respond search secondary share sidebar'
        . ' site skip slide slider social sub submenu submit summary table tabs tagline template terms thumbnail'
        . ' title to toggle top video wc widget woocommerce wp';

    /** The tags, roles (@) and classes or ids (.) that mark each part of a page. */
    private const PLACES = [
        'content' => 'main article @main .main .entry-content',
        'footer' => 'footer @contentinfo .footer .site-footer .colophon',
        'sidebar' => 'aside @complementary .sidebar .secondary .widget-area',
        'menu' => 'nav @navigation .nav .navbar .menu .main-menu .main-navigation',
        'header' => 'header @banner .header .site-header .masthead',
    ];

    /** Every page repeats these, so all of one rule's failures in one of them are one barrier. */
    private const SHARED_PLACES = ['menu', 'header', 'footer', 'sidebar', 'document'];

    private const LANDMARKS = ['main', 'nav', 'header', 'footer', 'aside'];

    public static function lists(): array
    {
        static $lists;
        return $lists ??= [
            'tags' => explode(' ', self::TAGS),
            'words' => explode(' ', self::WORDS),
            'places' => array_map(static fn (string $marks) => explode(' ', $marks), self::PLACES),
            'shared' => self::SHARED_PLACES,
            'landmarks' => self::LANDMARKS,
        ];
    }

    public static function isShared(string $place): bool
    {
        return in_array($place, self::SHARED_PLACES, true);
    }

    public static function isPlace(string $place): bool
    {
        return self::isShared($place) || isset(self::PLACES[$place]);
    }

    public static function allowsTag(string $tag): bool
    {
        return in_array($tag, self::lists()['tags'], true);
    }

    public static function allowsName(string $name): bool
    {
        static $known = [];
        return $known[$name] ??= !array_diff(preg_split('/[-_]+/', $name), self::lists()['words']);
    }

    /** The page under test shares a window with the script that wrote this, so it is checked again. */
    public static function allowsSelector(string $selector): bool
    {
        $position = '/:nth-(?:of-type|child)\(\d{1,4}(?: of div:not\(#wpadminbar\))?\)|:not\(#wpadminbar\)/';
        foreach (preg_split('/ > | /', preg_replace($position, '', $selector)) as $step) {
            $isValid = preg_match('/^(\*|[a-z0-9]+)(?:[.#]([a-z_-]+))?$/D', $step, $parts)
                && ($parts[1] === '*' || self::allowsTag($parts[1]))
                && (!isset($parts[2]) || self::allowsName($parts[2]));
            if (!$isValid) {
                return false;
            }
        }
        return strlen($selector) <= 400;
    }
}
