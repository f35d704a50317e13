"""What the confirmation shows to be still uneven, and why the search left it so."""

from statistics import median

from cardsim.kernel.model.prose import listed
from cardsim.replay.content.amounts import FIELDS
from cardsim.replay.lab.studies.estimates import beyond_noise, pooled_spreads
from cardsim.replay.lab.studies.figures import all_figures
from cardsim.replay.lab.studies.findings import Finding, Flags, Remark, findings, impact_text
from cardsim.replay.lab.studies.impacts import card_chances
from cardsim.replay.lab.studies.metrics import card_names, metric
from cardsim.replay.lab.studies.study import Measured
from cardsim.replay.lab.tuning.plan import Plan
from cardsim.replay.lab.tuning.report import Tuning
from cardsim.replay.lab.tuning.search import POINTS
from cardsim.replay.text.lists import first_few

MOST_SPELT_OUT = 8
MOST_NAMED = 20
FAR = 2  # tolerances from the median card


def unfixed(plan: Plan, report: Tuning, measured: Measured) -> tuple[list[Finding], list[str]]:
    """The cards that are surely far from level, what else `balance` finds, and the overflow."""
    assert measured.random is not None
    figures, chances = all_figures(measured), card_chances(measured.random)
    impacts = [figures[metric("impact", versions.card.id)] for versions in plan.cards]
    middle = median(found.value for found in impacts)
    spreads = pooled_spreads(impacts, 1 / chances[chances > 0])
    sure = beyond_noise([x.p_value(middle, s) for x, s in zip(impacts, spreads, strict=True)])
    far = [
        (versions.card, found)
        for versions, found, is_sure in zip(plan.cards, impacts, sure, strict=True)
        if is_sure and POINTS * abs(found.value - middle) > FAR * report.tolerance
    ]
    far.sort(key=lambda pair: -abs(pair[1].value - middle))
    names = card_names(measured.game)
    cards = [
        Remark(
            metric("impact", card.id),
            found.value > middle,
            f"{names[card.id]} is {'strong' if found.value > middle else 'weak'}: "
            f"{impact_text(found.estimate())}. {_why(card.id, plan, report)}",
        ).shown_in(measured)
        for card, found in far[:MOST_SPELT_OUT]
    ]
    others, more = findings(measured, figures, Flags())
    if rest := [names[card.id] for card, _ in far[MOST_SPELT_OUT:]]:
        more.insert(0, f"Also strong or weak: {first_few(rest, MOST_NAMED)}.")
    return [*cards, *others], more


def _why(card: str, plan: Plan, report: Tuning) -> str:
    fixed = plan.fixed[card]
    reasons = listed(list(dict.fromkeys(fixed.values())), "and") if fixed else ""
    if len(fixed) == len(FIELDS):
        return f"{reasons.capitalize()}."
    if len(report.edits) == plan.most_edits:
        return "--max-edits allows no more edits."
    if fixed:
        return f"Its {listed(list(fixed), 'and')} cannot change: {reasons}."
    return "The search found no small edit that levels it within the curve and the matchups."
