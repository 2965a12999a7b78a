<?php

namespace CareAudit\Accessibility;

defined('ABSPATH') || exit;

/** The axe-core rules that markup alone can decide, for when no browser can run them. */
final class StaticRules
{
    /** For one rule on one page. Finding selectors is slow, so the rest are counted into the last. */
    private const MAX_BARRIERS = 12;

    private const SHOWN = 'not(ancestor-or-self::*[@hidden or @aria-hidden="true" or self::noscript or self::template'
        . ' or contains(translate(@style, " ", ""), "display:none")])';
    private const LABELED = 'normalize-space(@aria-label) or @aria-labelledby or normalize-space(@title)';
    private const NAMED = 'normalize-space(.) or descendant-or-self::*[normalize-space(@alt) or ' . self::LABELED . ']';
    private const UNLABELED_FIELD = '[not(' . self::LABELED . ' or normalize-space(@placeholder) or ancestor::label'
        . ' or @id = //label/@for)][' . self::SHOWN . ']';
    private const FAILURES = [
        'html-has-lang' => '/html[not(normalize-space(@lang))]',
        'document-title' => '/html[not(//title[not(ancestor::svg)][normalize-space(.)])]',
        'image-alt' => '//img[not(@alt or @role="presentation" or @role="none" or ' . self::LABELED . ')]'
            . '[' . self::SHOWN . ']',
        'input-image-alt' => '//input[@type="image"][not(' . self::NAMED . ')][' . self::SHOWN . ']',
        'link-name' => '//a[@href][not(' . self::NAMED . ')][' . self::SHOWN . ']',
        'button-name' => '//button[not(' . self::NAMED . ')]' . self::UNLABELED_FIELD,
        'label' => '(//textarea | //input[not(@type="hidden" or @type="submit" or @type="button" or @type="reset"'
            . ' or @type="image")])' . self::UNLABELED_FIELD,
        'select-name' => '//select' . self::UNLABELED_FIELD,
        'frame-title' => '//iframe[not(' . self::LABELED . ' or @tabindex="-1")][' . self::SHOWN . ']',
        'meta-viewport' => '//meta[@name="viewport"][contains(translate(@content, " ", ""), "user-scalable=no")'
            . ' or number(substring-before(concat(substring-after(@content, "maximum-scale="), ","), ",")) < 2]',
        'marquee' => '//marquee[' . self::SHOWN . ']',
        'blink' => '//blink[' . self::SHOWN . ']',
    ];

    public static function run(string $html): array
    {
        $result = ['engine' => 'none', 'violations' => [], 'passed' => [], 'undecided' => []];
        if (trim($html) === '') {
            return $result;
        }
        $xpath = self::parse($html);
        foreach (self::FAILURES as $rule => $query) {
            $nodes = iterator_to_array($xpath->query($query));
            if (!$nodes) {
                $result['passed'][] = $rule;
                continue;
            }
            array_push($result['violations'], ...self::barriers($rule, $nodes, new Locator($xpath)));
        }
        $result['violations'] = Barriers::clean($result['violations']);
        return ['engine' => 'static'] + $result;
    }

    private static function parse(string $html): \DOMXPath
    {
        // libxml warns about every HTML5 element.
        $previous = libxml_use_internal_errors(true);
        $document = new \DOMDocument();
        // Without the declaration, libxml may read the page as Latin-1.
        $document->loadHTML((preg_match('//u', $html) ? '<?xml encoding="UTF-8">' : '') . $html, LIBXML_NONET);
        libxml_clear_errors();
        libxml_use_internal_errors($previous);
        return new \DOMXPath($document);
    }

    private static function barriers(string $rule, array $nodes, Locator $locator): array
    {
        $barriers = [];
        $last = null;
        foreach ($nodes as $node) {
            $where = ['rule' => $rule, 'place' => $locator->place($node), 'pattern' => $locator->pattern($node)];
            $key = Barriers::key($where);
            $isFull = count($barriers) >= self::MAX_BARRIERS && !Vocabulary::isShared($where['place']);
            if ($isFull && !isset($barriers[$key])) {
                $barriers[$last]['count']++;
                continue;
            }
            $last = isset($barriers[$key]) || Vocabulary::isShared($where['place']) ? $last : $key;
            $barriers[$key] ??= $where + ['count' => 0, 'elements' => []];
            $barriers[$key]['count']++;
            if (count($barriers[$key]['elements']) < Barriers::MAX_ELEMENTS) {
                $markup = $node->ownerDocument->saveHTML($node->nodeName === 'html' ? $node->cloneNode() : $node);
                $barriers[$key]['elements'][] = ['selector' => $locator->selector($node), 'markup' => $markup];
            }
        }
        return array_values($barriers);
    }
}
