"""The default sizes of the experiments, which set both their time and their precision."""

ARENA_MATCHES = 1_000  # for each pair

TRAININGS = 8  # for each version of a game
TRAINING_MATCHES = 20_000  # in each
TRAINING_WIDTH = 0  # the planner's search while it trains
PLAYING_WIDTH = 2  # and while it is measured

# Matches on randomised decks. A game with more cards per place in a deck needs more of them.
MATCHES = 96_000
MATCHES_PER_CARD_AND_PLACE = 12_000
MOST_MATCHES = 800_000
LISTED_SHARE = 0.5  # of that number, played on the listed decks besides

# Matches against each yardstick. They shrink in step when fewer than `MATCHES` are asked for.
YARDSTICKS = {"random": 1_600, "greedy": 1_600, "rollout:1000": 160}
WHATIF_YARDSTICKS = ("random", "greedy")

# What a match costs beside one of training. They only steer the estimate of the time left.
MEASURED_MATCH_COST = 2
ROLLOUT_MATCH_COST = 300
