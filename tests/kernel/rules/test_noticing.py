from support.scenario import scenario


def test_gains_tells_keywords_apart():
    yeti = "yeti 1/1 gains creature if the keyword is frozen: buff +1/+1 self"
    spell = "chill play: grant ward all enemies then freeze all enemies"
    match = scenario(hand=[spell], mine={2: [yeti]}, theirs={1: ["rat", "wolf"]})
    match.play("chill")
    assert match.stats("yeti") == (3, 3)


def test_a_spent_ward_is_lost_and_one_that_was_never_there_is_not():
    monk = "monk 1/5 ward; loses if the keyword is ward: draw 1"
    spell = "zap play: damage 1 all allies then remove ward all allies"
    match = scenario(hand=[spell], mine={1: [monk]})
    match.play("zap")
    assert match.fired() == ["zap", "monk"]


def test_a_keyword_that_runs_out_is_lost_unless_the_creature_still_has_it():
    watcher = "owl 0/1 loses ally: buff +1/+0 it"
    spell = "gust play: until this turn ends (grant flying all allies in lane)"
    match = scenario(hand=[spell], mine={1: ["rat", "bat 1/1 flying"], 2: [watcher]})
    match.play("gust")
    match.end_turn()
    assert (match["rat"].attack, match["bat"].attack) == (2, 1)


def test_silence_and_copying_fire_neither():
    watcher = "owl 0/1 loses ally: draw 1; gains ally: draw 1"
    spell = "hush play: silence all allies in lane then clone all allies in lane into here"
    match = scenario(hand=[spell], mine={1: ["bat 1/1 flying"], 2: [watcher]})
    match.play("hush")
    assert match.fired() == ["hush"]


def test_leaving_is_not_dying_and_a_creature_sees_itself_leave_first():
    spell = "gale play: kill opposite then put all allies in lane into its hand"
    match = scenario(
        hand=[spell],
        mine={1: ["wisp 1/1 leaves: summon rat"], 2: ["owl 0/1 leaves creature: draw 1"]},
        theirs={1: ["wolf"]},
    )
    match.play("gale")
    assert (match.fired(), match.mine(1)) == (["gale", "wisp", "owl"], ["rat"])


def test_a_card_can_answer_its_own_discard_but_not_that_of_another():
    spell = "purge play: put all cards in your hand into your graveyard"
    bomb = "bomb discarded: damage 3 enemy hero"
    match = scenario(
        hand=[spell, bomb, "owl 1/1 discarded your card: draw 1"],
        mine={1: ["imp 1/1 discarded: draw 1"]},
    )
    match.play("purge")
    assert (match.fired(), match.heroes) == (["purge", "bomb"], (20, 17))


def test_a_card_can_answer_being_drawn_for_the_seat_that_drew_it():
    trap = "trap drawn: damage 2 own hero then put it into your exile"
    match = scenario(their_deck=[trap, "rat"])
    match.end_turn()
    assert (match.heroes, match.them.hand) == ((20, 18), ())


def test_after_clash_sees_the_changes_of_the_turn_and_stacks():
    again = 'teach "after_clash if your turn: strike self" all allies'
    spell = f"fury play: {again} then {again} then until this turn ends (buff +1/+0 all allies)"
    match = scenario(hand=[spell], mine={1: ["rat"]})
    match.play("fury")
    match.end_turn()
    assert match.heroes == (20, 14)


def test_the_dead_have_no_after_clash():
    match = scenario(mine={1: ["imp 1/1 after_clash: draw 1"]}, theirs={1: ["wolf"]})
    match.end_turn()
    assert match.fired() == []
