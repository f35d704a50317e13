"""The default sizes of the experiments, which set both their time and their precision."""

ARENA_MATCHES = 1_000  # for each pair

TRAININGS = 8  # for each version of a game
TRAINING_MATCHES = 32_000  # in each
SEARCH = {"width": 4, "replies": 1}  # of these planners, once trained

# Matches on randomised decks. A game with more cards to each place in a deck needs more.
MATCHES = 48_000
MATCHES_PER_CARD_AND_PLACE = 12_000
MOST_MATCHES = 800_000
LISTED_SHARE = 0.5  # of that number are played on the listed decks besides

# Matches against each yardstick. They shrink in step when fewer than `MATCHES` are asked for.
YARDSTICKS = {"random": 1_600, "greedy": 1_600, "rollout:1000": 400}
WHATIF_YARDSTICKS = ("random", "greedy")
# A rollout's time grows with the square of a match's length, so longer matches are fewer too.
USUAL_TURNS = 25

# What a match costs beside one of training. These only steer the estimate of the time left.
MEASURED_MATCH_COST = 2.5  # until a trained planner has been timed
ROLLOUT_MATCH_COST = 100
