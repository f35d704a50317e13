"""The default sizes of the experiments, which set both their time and their precision."""

DATASET_MATCHES = 10_000
EXPORT_MATCHES = 400  # against each rival
ARENA_MATCHES = 1_000  # for each pair

TRAININGS = 8  # for each version of a game
TRAINING_MATCHES = 16_000  # in each, on randomised decks
DECK_TRAINING_SHARE = 0.5  # of that number follow on the listed decks
SEARCH = {"width": 12, "replies": 0}  # of these planners, once trained

# Matches on randomised decks. A game with more cards to each place in a deck needs more.
MATCHES = 16_000
MATCHES_PER_CARD_AND_PLACE = 4_000
MOST_MATCHES = 800_000
# So many times more are needed where a card is credited with no estimate, or at the deal.
UNAIDED = 3.0
USUAL_DRAWS = 25  # of both seats in a match

LISTED_MATCHES = 12_000
LISTED_SHARE = 0.5  # of the matches on randomised decks, if that number is given or makes more

# A blank card fills one in so many places, in matches of its own.
BLANK_PLACES = 10
MOST_BLANK_SHARE = 0.2  # of the matches on randomised decks

# Matches against each yardstick. They shrink in step when fewer than `MATCHES` are asked for.
YARDSTICKS = {"random": 400, "greedy": 800, "rollout:1000": 160}
WHATIF_YARDSTICKS = ("random", "greedy")
# A rollout's time grows with the square of a match's length, so longer matches are fewer too.
USUAL_TURNS = 25

TUNING_ROUNDS = 10
TUNING_TRAINING_SHARE = 0.25  # of a whole training follows in each round
TUNING_DECK_SHARE = 0.17  # of a default search for decks, which follows the confirmation

# What a match costs beside one of training. These only steer the estimate of the time left.
MEASURED_MATCH_COST = 2.5  # until a trained planner has been timed
ROLLOUT_MATCH_COST = 100
