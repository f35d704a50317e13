"""What a change to a game would do: each figure before and after, on the same seeds."""

from collections.abc import Iterator, Sequence

import attrs

from cardsim.kernel.model.cards import Game
from cardsim.replay.lab.studies.balance import hero_cautions, match_lengths
from cardsim.replay.lab.studies.design import Design
from cardsim.replay.lab.studies.edits import Edit, edits
from cardsim.replay.lab.studies.estimates import ALPHA, Estimate, beyond_noise
from cardsim.replay.lab.studies.figures import Figures, all_figures, game_figures
from cardsim.replay.lab.studies.findings import (
    MANY_DRAWS,
    MATCHUP_GAP,
    MOST_OF_A_KIND,
    OUTLYING_GAP,
    SEAT_GAP,
    Finding,
    Remark,
    cautions,
    impact_text,
    left_over,
    loop_finding,
    matchup_remarks,
    too_few,
)
from cardsim.replay.lab.studies.idle_changes import Idle, idle_changes
from cardsim.replay.lab.studies.metrics import LOOPS, OF_CARDS, Metric, card_names
from cardsim.replay.lab.studies.study import Listener, Measured, run_study, unheard
from cardsim.replay.lab.studies.sweeps import Sweep, sweep_of
from cardsim.replay.lab.workers.pool import Workers

# Findings are ranked by their size in these units, and counted in these words. A length's unit is
# a share of it. Any other figure only repeats one of these, or is about the bot.
_WORTH_TELLING = {
    "impact": (0.01, "changed cards' impacts moved"),
    "first_seat": (SEAT_GAP, "seats' scores moved"),
    "draws": (MANY_DRAWS, "shares of draws moved"),
    "matchup": (MATCHUP_GAP, "matchups moved"),
    "turns_mean": (0.1, "lengths moved"),
    "stuck": (0.25, "stuck shares moved"),
    "unspent_mana": (0.5, "amounts of unspent mana moved"),
}
_Weighed = tuple[float, str, Remark]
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
    game: Game = attrs.field(repr=False)
    edits: list[Edit]
    differences: list[FigureChange]
    added: list[Lone]
    removed: list[Lone]
    lengths: dict[int, int]
    cautions: list[str]
    idle: str
    too_few: str
    findings: list[Finding] = attrs.field(factory=list)
    more_findings: list[str] = attrs.field(factory=list)


@attrs.frozen
class WhatIf:
    """`lengths` counts the original's matches by their turns. `cautions` hold for all versions."""

    game: Game = attrs.field(repr=False)
    design: Design
    lengths: dict[int, int]
    versions: list[Version]
    cautions: list[str]
    sweep: Sweep | None  # if there are several versions, and some can play differently


def whatif(
    game: Game,
    versions: Sequence[tuple[str, Game]],
    design: Design,
    workers: Workers,
    heard: Listener = unheard,
) -> WhatIf:
    """Compare a game with each labelled version of it. No file is touched."""
    design = attrs.evolve(design, blank_matches=0)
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
        *hero_cautions(design, game, *games),
    ]
    found = []
    for (label, edited), idle, measured, after, differences in zip(
        versions, idles, changed, afters, _judged(tested), strict=True
    ):
        added = _lone(after, before, measured.game)
        asked = [(one.metric, one.delta) for one in differences if one.main]
        asked += ((one.metric, one.estimate) for one in added)
        rough = "" if idle.whole else too_few(asked, design.trainings)
        version = Version(
            label,
            edited,
            edits(game, edited),
            differences,
            added,
            _lone(before, after, game),
            match_lengths(measured),
            [*_cautions(idle, after, common), *filter(None, [rough])],
            " ".join(idle.reasons) if idle.whole else "",
            rough,
        )
        told, more = _findings(original, measured, after, version)
        found.append(attrs.evolve(version, findings=told, more_findings=more))
    sweep = None if all(idle.whole for idle in idles) else sweep_of(game, before, games, afters)
    return WhatIf(original.game, design, match_lengths(original), found, common, sweep)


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
    names = card_names(version)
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
    names = card_names(game)
    return [
        Lone(key, key.label(names), found.estimate())
        for key, found in figures.items()
        if key not in others and key.kind in ("impact", "matchup")
    ]


def _findings(
    original: Measured, measured: Measured, after: Figures, version: Version
) -> tuple[list[Finding], list[str]]:
    """The weightiest first, new loops before all; and a count of those left over."""
    names = card_names(measured.game)
    kinds: dict[str, list[Remark]] = {}
    weighed = sorted([*_new_remarks(after, version, names), *_moves(version)], key=lambda w: -w[0])
    remarks = []
    for _, kind, remark in weighed:
        kinds.setdefault(kind, []).append(remark)
        if len(kinds[kind]) <= MOST_OF_A_KIND:
            remarks.append(remark)
    loops_rose = any(
        f.metric == LOOPS and f.real and f.delta.value > 0 for f in version.differences
    )
    loops = (
        loop_finding(measured, new)
        for old, new in ((original.listed, measured.listed), (original.random, measured.random))
        if loops_rose or old is None or not game_figures(old)[LOOPS].value
    )
    found = [*filter(None, loops), *(remark.shown_in(measured) for remark in remarks)]
    return found, left_over(kinds, names)


def _moves(version: Version) -> Iterator[_Weighed]:
    for found in version.differences:
        key, delta = found.metric, found.delta.value
        if found.real and key.kind in _WORTH_TELLING:
            unit, kind = _WORTH_TELLING[key.kind]
            if key.kind == "turns_mean":
                unit *= found.before.value
            if not found.main:
                unit, kind = OUTLYING_GAP, "other cards' impacts moved"
            before, after = key.text(found.before.value), key.text(found.after.value)
            text = f"{found.label} is {'up' if delta > 0 else 'down'} from {before} to {after}."
            yield abs(delta) / unit, kind, Remark(key, delta > 0, text)


def _new_remarks(after: Figures, version: Version, names: dict[str, str]) -> Iterator[_Weighed]:
    """Every new card, since it is what was asked about, and the lopsided matchups of new decks."""
    new = {lone.metric: after[lone.metric] for lone in version.added}
    cards = {key: found for key, found in new.items() if key.kind == "impact"}
    verdicts = beyond_noise([found.p_value() for found in cards.values()])
    for (key, found), real in zip(cards.items(), verdicts, strict=True):
        verdict = (
            f"{'above' if found.value > 0 else 'below'} average"
            if real
            else "within noise of average"
        )
        text = f"New card {names[key.subjects[0]]} is {verdict}: {impact_text(found.estimate())}."
        weight = real * abs(found.value) / _WORTH_TELLING["impact"][0]
        yield weight, "cards are new", Remark(key, found.value > 0, text)
    for remark in matchup_remarks(new):
        weight = abs(new[remark.metric].value - 0.5) / MATCHUP_GAP
        yield weight, "new matchups are lopsided", remark
