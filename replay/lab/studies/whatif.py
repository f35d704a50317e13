"""What a change to a game would do: each figure before and after, on the same seeds."""

from collections.abc import Sequence

import attrs

from cardsim.kernel.model.cards import Game
from cardsim.replay.lab.studies.balance import hero_cautions, match_lengths
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.estimates import ALPHA, Estimate, beyond_noise
from cardsim.replay.lab.studies.examples import example_of
from cardsim.replay.lab.studies.figures import Figures, all_figures
from cardsim.replay.lab.studies.findings import MOST_OF_A_KIND, Finding, cautions
from cardsim.replay.lab.studies.idle_changes import Idle, idle_changes
from cardsim.replay.lab.studies.metrics import OF_CARDS, Metric
from cardsim.replay.lab.studies.study import Listener, Measured, run_study, unheard
from cardsim.replay.lab.workers.pool import Workers

# These only repeat another figure, or are about the bot, so they get no finding of their own.
_SECONDARY = ("turns_median", "draws_by", "played", "strength")
# How the risk of a false verdict is shared out, so that a thousand cards that were left alone
# cannot drown the figures that the question was about.
_RISKS = {"changed cards": 0.4, "game": 0.4, "other cards": 0.2}


@attrs.frozen
class FigureChange:
    """`real` says that it is beyond noise, allowing for all the figures of the report.

    `main` figures are those of the whole game and of the cards that were changed.
    """

    metric: Metric
    label: str
    before: Estimate
    after: Estimate
    delta: Estimate
    main: bool
    real: bool = False


@attrs.frozen
class Lone:
    """A figure of a card or a deck that only one of two versions has."""

    metric: Metric
    label: str
    estimate: Estimate


@attrs.frozen
class Version:
    """A changed game, beside the original. `idle` says why, if it cannot play any differently."""

    label: str
    differences: list[FigureChange]
    added: list[Lone]
    removed: list[Lone]
    lengths: dict[int, int]
    findings: list[Finding]
    cautions: list[str]
    idle: str


@attrs.frozen
class WhatIf:
    """`lengths` counts the original's matches by their turns. `cautions` hold for all versions."""

    game: Game
    design: Design
    lengths: dict[int, int]
    versions: list[Version]
    cautions: list[str]


def whatif(
    game: Game,
    versions: Sequence[tuple[str, Game]],
    design: Design,
    workers: Workers,
    heard: Listener = unheard,
) -> WhatIf:
    """Compare a game with each labelled version of it. No file is touched."""
    games = [_aligned(version, game) for _, version in versions]
    idles = [idle_changes(game, version, design.bot) for version in games]
    # Played for itself, an idle version would only differ by the luck of its trainings.
    played = [game if idle.whole else one for one, idle in zip(games, idles, strict=True)]
    original, *changed = run_study([game, *played], design, workers, heard)
    before = all_figures(original)
    afters = [all_figures(measured) for measured in changed]
    tested = [_differences(game, before, *pair) for pair in zip(games, afters, strict=True)]
    common = [
        *design.cautions,
        *_fixed_brain(design),
        *cautions(before),
        *hero_cautions(game, *games),
    ]
    found = [
        Version(
            label,
            differences,
            _lone(after, before, measured.game),
            _lone(before, after, game),
            match_lengths(measured),
            _findings(measured, differences),
            _cautions(idle, after, common),
            " ".join(idle.reasons) if idle.whole else "",
        )
        for (label, _), idle, measured, after, differences in zip(
            versions, idles, changed, afters, _judged(tested), strict=True
        )
    ]
    return WhatIf(game, design, match_lengths(original), found, common)


def _fixed_brain(design: Design) -> list[str]:
    if design.bot is None or not design.bot.weights:
        return []
    return [
        "One brain plays every version and learns none of the changes, so it may misjudge them. "
        "Leave out --bot to train on each version."
    ]


def _cautions(idle: Idle, after: Figures, common: list[str]) -> list[str]:
    own = [caution for caution in cautions(after) if caution not in common]
    return own if idle.whole else [*idle.sentences(), *own]


def _aligned(version: Game, original: Game) -> Game:
    """Cards and decks in the original's order, which a deal depends on, and new ones last."""
    card_places = {card.id: place for place, card in enumerate(original.cards)}
    cards = sorted(version.cards, key=lambda card: card_places.get(card.id, len(card_places)))
    names = [name for name in {**original.decks, **version.decks} if name in version.decks]
    return attrs.evolve(version, cards=cards, decks={name: version.decks[name] for name in names})


def _differences(
    original: Game, before: Figures, version: Game, after: Figures
) -> list[tuple[FigureChange, float]]:
    """With their p-values. Of the cards that were left alone, only the impact is compared."""
    changed = {card.id for card in set(version.cards) - set(original.cards)}
    names = {card.id: card.name for card in version.cards}
    tested = []
    for key, old in before.items():
        main = key.kind not in OF_CARDS or key.subjects[0] in changed
        if key in after and (main or key.kind == "impact"):
            delta = after[key].minus(old)
            estimates = old.estimate(), after[key].estimate(), delta.estimate()
            tested.append((FigureChange(key, key.label(names), *estimates, main), delta.p_value()))
    return tested


def _family(found: FigureChange) -> str:
    if not found.main:
        return "other cards"
    return "changed cards" if found.metric.kind == "impact" else "game"


def _judged(tested: list[list[tuple[FigureChange, float]]]) -> list[list[FigureChange]]:
    verdicts = {}
    for family, risk in _RISKS.items():
        p_values = [p for version in tested for found, p in version if _family(found) == family]
        verdicts[family] = iter(beyond_noise(p_values, risk * ALPHA))
    return [
        [attrs.evolve(found, real=next(verdicts[_family(found)])) for found, _ in version]
        for version in tested
    ]


def _lone(figures: Figures, others: Figures, game: Game) -> list[Lone]:
    names = {card.id: card.name for card in game.cards}
    return [
        Lone(key, key.label(names), found.estimate())
        for key, found in figures.items()
        if key not in others and key.kind in ("impact", "matchup")
    ]


def _findings(measured: Measured, differences: list[FigureChange]) -> list[Finding]:
    """The changed cards first, then the game, then the other cards; the largest of each kind."""
    groups: dict[tuple[bool, bool, str], list[FigureChange]] = {}
    for found in differences:
        kind = found.metric.kind
        if found.real and kind not in _SECONDARY:
            groups.setdefault((not found.main, kind not in OF_CARDS, kind), []).append(found)
    chosen = [
        found
        for group in sorted(groups, key=lambda group: group[:2])
        for found in sorted(groups[group], key=lambda one: -abs(one.delta.value))[:MOST_OF_A_KIND]
    ]
    return [
        Finding(one.metric, _sentence(one), example_of(measured, one.metric, one.delta.value > 0))
        for one in chosen
    ]


def _sentence(found: FigureChange) -> str:
    key = found.metric
    before, after = key.text(found.before.value), key.text(found.after.value)
    return f"{found.label} is {'up' if found.delta.value > 0 else 'down'} from {before} to {after}."
