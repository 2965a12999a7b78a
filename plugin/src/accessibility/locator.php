<?php

namespace CareAudit\Accessibility;

defined('ABSPATH') || exit;

/** Says where an element is. assets/locate.js does the same in the browser, and explains the terms. */
final class Locator
{
    private const MAX_STEPS = 8;

    private \DOMXPath $xpath;

    public function __construct(\DOMXPath $xpath)
    {
        $this->xpath = $xpath;
    }

    public function place(\DOMElement $element): string
    {
        $chain = self::chain($element);
        if (!$chain) {
            return 'document';
        }
        $places = array_values(array_filter(array_map([self::class, 'placeMarkedBy'], $chain)));
        $place = $places[0] ?? 'other';
        return $place === 'header' && in_array('menu', $places, true) ? 'menu' : $place;
    }

    public function pattern(\DOMElement $element): string
    {
        $anchors = array_filter(array_slice(self::chain($element), 0, -1), [self::class, 'isAnchor']);
        return ($anchors ? self::step(end($anchors))[0] . ' ' : '') . self::step($element)[0];
    }

    public function selector(\DOMElement $element): string
    {
        $chain = self::chain($element);
        if (!$chain) {
            return self::step($element)[0];
        }
        [$depth, $css, $path] = $this->root($chain);
        $below = array_slice($chain, $depth + 1);
        if (!$below) {
            return $css;
        }
        [$tailCss, $tailPath] = self::step($element);
        $steps = [];
        while ($below && count($steps) < self::MAX_STEPS && !$this->isUnique("$path//$tailPath")) {
            array_unshift($steps, $this->positioned(array_pop($below)));
            $tailCss = implode(' > ', array_column($steps, 0));
            $tailPath = implode('/', array_column($steps, 1));
        }
        // A browser adds the tbody that markup may leave out.
        return preg_replace('/(\btable\S*) > (?=tr\b)/', '$1 ', $css . ($below ? ' ' : ' > ') . $tailCss);
    }

    /** @return array{int, string, string} Its depth in the chain, its CSS and its XPath. */
    private function root(array $chain): array
    {
        foreach (array_reverse($chain, true) as $depth => $node) {
            [$css, $path] = self::step($node);
            if (self::isAnchor($node) && $this->isUnique("//$path")) {
                return [$depth, $css, "//$path"];
            }
        }
        [$css, $path] = $this->positioned($chain[0]);
        if ($chain[0]->nodeName === 'div') {
            $css = preg_replace('/:nth-of-type\((\d+)\)/', ':nth-child($1 of div:not(#wpadminbar))', $css);
        }
        return [0, 'body > ' . ($css === 'div' ? 'div:not(#wpadminbar)' : $css), "//body/$path"];
    }

    private function isUnique(string $path): bool
    {
        return $this->xpath->evaluate("count($path)") === 1.0;
    }

    private function positioned(\DOMElement $node): array
    {
        [$css, $path] = self::step($node);
        if ($this->xpath->evaluate("count(../$path)", $node) === 1.0) {
            return [$css, $path];
        }
        $tag = self::tag($node);
        $position = 1 + (int) $this->xpath->evaluate("count(preceding-sibling::$tag)", $node);
        $kind = $tag === '*' ? 'child' : 'of-type';
        return ["$css:nth-$kind($position)", $tag . "[$position]" . substr($path, strlen($tag))];
    }

    /** @return array{string, string} The element's tag and name, as CSS and as XPath. */
    private static function step(\DOMElement $node): array
    {
        $tag = self::tag($node);
        $id = $node->getAttribute('id');
        if (in_array($tag, ['html', 'body'], true)) {
            return [$tag, $tag];
        }
        if (Vocabulary::allowsName($id)) {
            return ["$tag#$id", $tag . "[@id='$id']"];
        }
        $class = current(array_filter(self::classes($node), [Vocabulary::class, 'allowsName']));
        $test = "[contains(concat(' ', normalize-space(@class), ' '), ' $class ')]";
        return $class === false ? [$tag, $tag] : ["$tag.$class", $tag . $test];
    }

    private static function tag(\DOMElement $node): string
    {
        return Vocabulary::allowsTag($node->nodeName) ? $node->nodeName : '*';
    }

    private static function isAnchor(\DOMElement $node): bool
    {
        [$css] = self::step($node);
        return $css !== self::tag($node) || in_array($css, Vocabulary::lists()['landmarks'], true);
    }

    private static function placeMarkedBy(\DOMElement $node): ?string
    {
        $names = array_map(static fn ($name) => ".$name", [$node->getAttribute('id'), ...self::classes($node)]);
        $marks = [$node->nodeName, '@' . $node->getAttribute('role'), ...$names];
        foreach (Vocabulary::lists()['places'] as $place => $known) {
            if (array_intersect($marks, $known)) {
                return $place;
            }
        }
        return null;
    }

    private static function classes(\DOMElement $node): array
    {
        return preg_split('/\s+/', $node->getAttribute('class'), -1, PREG_SPLIT_NO_EMPTY);
    }

    /** From a child of the body down to the element. Empty for what is not inside the body. */
    private static function chain(\DOMElement $element): array
    {
        $chain = [];
        for ($node = $element; $node instanceof \DOMElement; $node = $node->parentNode) {
            if ($node->nodeName === 'body') {
                return array_reverse($chain);
            }
            $chain[] = $node;
        }
        return [];
    }
}
