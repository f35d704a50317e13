// Written by `cardsim export`. It tags, scores and chooses as cardsim's two learners do, and holds
// no rules: your game describes a position or an option, in the classes below.
// Weights and scores are whole millionths.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Cardsim
{
    // ---- What the planner looks at: the position after its pass, before the next turn starts.

    [Serializable] public class Position
    {
        public int turn;  // from 1, counting the turns of both seats
        public int seat;  // 1 if the bot went first, or else 2
        public int nextMana;  // that its next turn will start with
        public Held[] hand = { };  // leave out any card that it would only draw on the way
        public Side mine = new Side(), theirs = new Side();
        public Own[] own = { };  // one for each own tag, or for each lane if the tag is about one
    }

    [Serializable] public class Side
    {
        public int health, handSize, deckSize;
        public int deferredDraws, nextRune;  // 0 in a game without them
        public bool hasExtraMana;  // only where it lasts until it is spent
        public Lane[] lanes = { };
        public string[] permanents = { };
        public Extra[] extras = { };
    }

    [Serializable] public class Lane { public Creature[] creatures = { }; }  // front first

    [Serializable] public class Creature
    {
        public string card = "";
        public int attack, health;
        public string[] keywords = { };
        public bool hasAbility;  // that works from the board, so not one on being played
    }

    [Serializable] public class Held { public string card = ""; public int cost; public bool isSpell; }

    // Armor, a shield, counters and the like; or else, in `ability`, one that was granted.
    // What was given to a card in a hand counts as its hero's.
    [Serializable] public class Extra
    {
        public bool onHero;
        public string quality = "", ability = "";
        public int amount;
    }

    // The value of one of the `ownTags` in cards.json. That of a test is 1 or 0.
    [Serializable] public class Own { public string name = ""; public int value; public bool isTest; }

    // ---- What the classic bot looks at: one legal move, before it is made.

    [Serializable] public class Option
    {
        public string kind = "pass";  // or "play", "activate" or "attack"
        public int group;  // above 0, and shared by moves that differ only in their target
        public int mana;  // at hand
        public string card = "";  // that is played, activated or attacks; or "hero"
        public int cost, mode;
        public string faction = "", allyFaction = "";  // the ally in front of the lane, if any
        public Effect[] effects = { };
        public bool picksEitherSide;
        public int attack, health;  // of an attacker
        public Target defender = new Target();
        public Own[] own = { };  // none for the pass; a tag about a lane only if the move has one
    }

    // cards.json has the words for each card's effects.
    [Serializable] public class Effect
    {
        public string verb = "", mechanic = "";
        public Target target = new Target();  // if it is opposite, the neighbour or chosen
    }

    [Serializable] public class Target
    {
        public string kind = "";  // or "creature", "hero", or "card" for one that is off the board
        public bool isOwn;
        public string card = "";
        public int attack, health;
        public string[] keywords = { };
        public string[] mechanics = { };  // of its card, unless it is silenced
    }

    // ---- The shapes of brain.json, cards.json and checks.json.

    [Serializable] public class Neuron { public string tag; public double weight; }
    [Serializable] public class Settings { public double margin, damage_reward, result_reward; }
    [Serializable] public class Levels { public double easy, medium; }

    [Serializable] public class BrainFile
    {
        public string learner;
        public bool chosenAttacks;
        public Settings settings;
        public Levels levels;
        public Neuron[] neurons;
    }

    [Serializable] public class CardsFile { public CardWords[] cards; public OwnTag[] ownTags; }

    [Serializable] public class CardWords
    {
        public string card, name, faction;
        public bool hasAbility;
        public string[] mechanics;
        public Play[] plays;  // one for each mode. Give each effect its target.
    }

    [Serializable] public class Play { public int mode; public bool picksEitherSide; public Effect[] effects; }

    // What your game must work out for an `Own`.
    [Serializable] public class OwnTag { public string name, text; public bool isTest, isByLane; }

    [Serializable] public class Checks { public Check[] checks; }

    [Serializable] public class Check
    {
        public string[] board;  // to set up in your game
        public string move;
        public Position position;  // for a planner
        public Option option;  // for a classic brain
        public string[] tags;
        public long score;

        // Nothing, if your game describes it as cardsim does.
        public IEnumerable<string> Differences(List<string> yours)
        {
            var surplus = new List<string>(yours);
            foreach (var tag in tags)
                if (!surplus.Remove(tag)) yield return "missing " + tag;
            foreach (var tag in surplus) yield return "surplus " + tag;
        }
    }

    // ---- The brain.

    public enum Level { Easy, Medium, Hard }

    public class Brain
    {
        public const long Win = {{ certain }}, Draw = 0, Loss = -Win;  // of a move that ends the match
        const long Limit = {{ weight_limit }};

        public Level level = Level.Hard;
        public Random random = new Random();
        readonly BrainFile file;
        readonly Dictionary<string, long> weights = new Dictionary<string, long>();
        readonly List<string> engaged = new List<string>();

        public Brain(BrainFile file)
        {
            this.file = file;
            foreach (var neuron in file.neurons)
                weights[neuron.tag] = Weight(neuron.tag) + Millionths(neuron.weight);
        }

        public long Weight(string tag) => weights.TryGetValue(tag, out var weight) ? weight : 0;
        public long Score(IEnumerable<string> tags) => tags.Sum(Weight);
        public List<string> Tags(Position position) => new PlannerTags(position, file.chosenAttacks);
        public List<string> Tags(Option option) => new ClassicTags(option);

        // Of a planner's score.
        public static double ChanceOfWinning(long score) => 1 / (1 + Math.Exp(-score / 1e6));

        // The place of a score within the margin of the best. The last is that of the pass.
        public int Choose(IList<long> scores, bool mayStop = false)
        {
            long best = scores.Max(), margin = Millionths(file.settings.margin);
            var near = Enumerable.Range(0, scores.Count).Where(at => scores[at] >= best - margin).ToList();
            int chosen = near[random.Next(near.Count)];
            if (level == Level.Hard) return chosen;
            long slack = Millionths(level == Level.Easy ? file.levels.easy : file.levels.medium);
            long allowance = slack * random.Next({{ slip_steps }}) / {{ slip_steps }};
            if (mayStop && allowance >= {{ early_pass }}) return scores.Count - 1;
            for (int at = 0; at < scores.Count - 1; at++)
                if (best - allowance <= scores[at] && scores[at] < scores[chosen]) chosen = at;
            return chosen;
        }

        // The place of the classic bot's choice, whose tags then share in the match's rewards.
        // The pass comes last. An easy bot may end its turn early, but only if it `mayStop`.
        public int Choose(IList<Option> options, bool mayStop)
        {
            var tags = options.Select(Tags).ToList();
            var scores = tags.Select(Score).ToList();
            var heaviest = Enumerable.Range(0, options.Count)
                .GroupBy(at => options[at].group > 0 ? options[at].group : -at)
                .Select(group => group.OrderByDescending(at => scores[at]).First()).ToList();
            int chosen = heaviest[Choose(heaviest.ConvertAll(at => scores[at]), mayStop)];
            engaged.AddRange(tags[chosen]);
            return chosen;
        }

        // For a classic brain to learn, call this when its pass has resolved, and when the match
        // ends, with the damage to the heroes since the last call.
        public void Damage(int dealt, int taken)
        {
            Reward(dealt, file.settings.damage_reward);
            Reward(-taken, file.settings.damage_reward);
        }

        // Ends a match: 1 for a win and -1 for a loss. 0, as for a draw, teaches nothing.
        public void Finish(int result)
        {
            Reward(Math.Sign(result), file.settings.result_reward);
            engaged.Clear();
        }

        // The brain as it is now. As JSON, cardsim reads that of a classic brain.
        public BrainFile Save() => new BrainFile
        {
            learner = file.learner, chosenAttacks = file.chosenAttacks,
            settings = file.settings, levels = file.levels,
            neurons = weights.OrderBy(pair => pair.Key, StringComparer.Ordinal)
                .Select(pair => new Neuron { tag = pair.Key, weight = pair.Value / 1e6 }).ToArray(),
        };

        void Reward(int times, double each)
        {
            decimal amount = (decimal)times * Millionths(each);
            if (amount == 0) return;
            foreach (var tag in engaged)
                weights[tag] = (long)Math.Max(-Limit, Math.Min(Weight(tag) + amount, Limit));
        }

        static long Millionths(double number) => (long)Math.Round(number * 1e6);
    }

    // ---- Which tags there are.

    class ClassicTags : List<string>
    {
        public ClassicTags(Option o)
        {
            if (o.kind == "pass") Add(Classic.Nothing(o.mana));
            else if (o.kind == "attack") Attack(o, o.defender);
            else if (o.kind == "activate") Add(Classic.Activate(o.card, o.cost, o.mana));
            else if (o.kind == "play")
            {
                Add(Classic.Play(o.card, o.cost, o.mana));
                Add(o.allyFaction == "" ? Classic.Alone(o.faction) : Classic.Beside(o.faction, o.allyFaction));
            }
            else throw new ArgumentException("There is no kind of move " + o.kind + ".");
            if (o.mode > 0) Add(Classic.Mode(o.card, o.mode));
            foreach (var effect in o.effects) Use(effect, effect.target, o.picksEitherSide);
            if (o.kind != "pass") AddRange(o.own.Select(own => Words.Own(own) + "_" + o.card));
        }

        void Attack(Option o, Target it)
        {
            Add(Classic.AttackWith(o.card, it.kind == "hero"));
            if (it.kind == "hero") return;
            Add(Classic.AttackOn(it.card, it.attack + it.health));
            AddRange(Words.InOrder(it.keywords).Select(Classic.AttackKeyword));
            Add(Classic.Trade(o.attack >= it.health, it.attack >= o.health));
        }

        void Use(Effect e, Target it, bool picksEitherSide)
        {
            if (it.kind == "card") Add(Classic.UseOnCard(e.mechanic, it.card));
            else if (it.kind != "creature") Add(Classic.Use(e.mechanic));
            else Add(Classic.UseOn(e.mechanic, it.card, it.attack + it.health));
            AddRange(Words.InOrder(it.keywords).Select(word => Classic.OnKeyword(e.verb, word)));
            AddRange(it.mechanics.Select(mechanic => Classic.OnMechanic(e.verb, mechanic)));
            if (picksEitherSide && it.kind != "") Add(Classic.OnSide(e.verb, it.isOwn, it.kind == "hero"));
        }
    }

    class PlannerTags : List<string>
    {
        // Sums over some of one seat's creatures. A threat is attack that nothing stands in the way of.
        class Force
        {
            public readonly Creature[] creatures;
            public readonly int attack, health, flying, guarding;
            public int threat;
            public int Board => attack + health;

            public Force(IEnumerable<Creature> some)
            {
                creatures = some.ToArray();
                var able = creatures.Where(c => !Has(c, "frozen") && !Has(c, "defender"));
                attack = able.Sum(c => c.attack);
                flying = able.Where(c => Has(c, "flying")).Sum(c => c.attack);
                health = creatures.Sum(c => c.health);
                guarding = creatures.Where(c => Has(c, "guard")).Sum(c => c.health);
            }
        }

        readonly bool chosen;
        readonly int stage;

        public PlannerTags(Position p, bool chosenAttacks)
        {
            chosen = chosenAttacks;
            stage = Math.Min(p.turn / {{ stage_turns }}, {{ last_stage }});
            var mine = new Force(p.mine.lanes.SelectMany(lane => lane.creatures));
            var theirs = new Force(p.theirs.lanes.SelectMany(lane => lane.creatures));
            for (int lane = 0; lane < p.mine.lanes.Length; lane++)
            {
                Force here = new Force(p.mine.lanes[lane].creatures), there = new Force(p.theirs.lanes[lane].creatures);
                mine.threat += Lane(true, here, there);
                theirs.threat += Lane(false, there, here);
                if (chosen) Add(Planner.LaneCrowds(here.creatures.Length, there.creatures.Length));
            }
            Seat(true, p.mine, mine, p.theirs.health, p.turn);
            Seat(false, p.theirs, theirs, p.mine.health, p.turn);
            Add(Planner.Heroes(p.mine.health, p.theirs.health));
            Add(Planner.Turn(p.turn, p.seat));
            AddRange(p.hand.Select(held => Planner.Holding(held.card)));
            AddRange(p.own.Select(Words.Own));
            if (!chosen) return;
            Add(Planner.Boards(mine.Board, theirs.Board));
            Add(Planner.Hands(stage, p.mine.handSize + p.mine.deferredDraws, p.theirs.handSize + p.theirs.deferredDraws));
            foreach (var held in p.hand)
            {
                Add(Planner.HoldingWhen(stage, held.card));
                if (!held.isSpell) continue;
                Add(Planner.HoldingAgainst(true, held.card, mine.Board));
                Add(Planner.HoldingAgainst(false, held.card, theirs.Board));
            }
            var costs = p.hand.Select(held => held.cost).Where(cost => cost <= p.nextMana).DefaultIfEmpty();
            Add(Planner.NextPlay(p.nextMana, costs.Max()));
            Add(Planner.NextSpend(p.nextMana, costs.Sum()));
        }

        void Seat(bool my, Side side, Force force, int enemyHero, int turn)
        {
            Add(Planner.Hero(my, side.health));
            Add(Planner.Threat(my, force.threat, enemyHero));
            Add(Planner.Army(my, force.attack, enemyHero));
            Add(Planner.Board(my, stage, force.Board));
            Add(Planner.Hand(my, side.handSize));
            if (chosen) Add(Planner.Short(my, Math.Max(enemyHero - force.threat, 0), side.handSize));
            if (side.deckSize < {{ low_deck }}) Add(Planner.Deck(my, side.deckSize));
            if (side.deferredDraws > 0) Add(Planner.DeferredDraws(my, side.handSize, side.deferredDraws));
            if (side.nextRune > 0) Add(Planner.Rune(my, Math.Max(side.health - side.nextRune, 0)));
            if (side.hasExtraMana) Add(Planner.ExtraMana(my, turn));
            AddRange(side.permanents.Select(card => Planner.Permanent(my, card)));
            foreach (var extra in side.extras)
            {
                int holder = extra.onHero ? 1 : 0;
                if (extra.ability != "") Add(Planner.Granted(my, holder, extra.ability.Replace(' ', '_')));
                else if (extra.amount >= 0) Add(Planner.Bonus(my, holder, extra.quality, extra.amount));
                else Add(Planner.Penalty(my, holder, extra.quality, -extra.amount));
            }
        }

        // Gives the force's threat.
        int Lane(bool my, Force force, Force enemy)
        {
            if (force.creatures.Length == 0) return 0;
            var front = force.creatures[0];
            int onFoot = force.attack - force.flying;
            for (int depth = 0; depth < force.creatures.Length; depth++)
                Stats(my, chosen ? 2 : Math.Min(depth, 1), force.creatures[depth]);
            Add(Planner.LaneFight(my, onFoot, enemy.health));
            Add(Planner.LaneForce(my, stage, force.attack, force.health));
            if (!chosen)
            {
                Add(Planner.Cover(my, front.health, Math.Max(force.attack - front.attack, 0)));
                return enemy.health > 0 ? force.flying : force.attack;
            }
            if (force.guarding > 0) Add(Planner.Guards(my, force.guarding, enemy.attack));
            foreach (var creature in force.creatures) Duels(my, creature, force, enemy);
            return force.flying + Math.Max(onFoot - enemy.guarding, 0);
        }

        void Stats(bool my, int place, Creature c)
        {
            Add(Planner.Attack(my, place, c.attack));
            Add(Planner.Health(my, place, c.health));
            if (chosen) Add(Planner.Stats(my, place, c.attack, c.health));
            if (c.hasAbility) Add(Planner.Ability(my, place, c.card));
            string previous = null;
            foreach (var word in Words.InOrder(c.keywords))
            {
                Add(Planner.Keyword(my, place, word));
                if (!chosen) continue;
                Add(Planner.KeywordAttack(my, place, word, c.attack));
                Add(Planner.KeywordHealth(my, place, word, c.health));
                if (previous != null) Add(Planner.KeywordPair(my, place, previous, word));
                previous = word;
            }
        }

        void Duels(bool my, Creature c, Force force, Force enemy)
        {
            int covered = force.guarding > 0 && !Has(c, "guard") ? 4 : 0;
            int danger = enemy.attack >= c.health ? 1 : 0, prey = 0;
            foreach (var rival in enemy.creatures)
            {
                int kills = Kills(c, rival), dies = Kills(rival, c);
                if (my) Add(Planner.Duel(covered + kills + 2 * dies, c.attack + c.health, rival.attack + rival.health));
                danger = Math.Max(danger, dies * (3 - kills));
                prey = Math.Max(prey, kills * (2 - dies));
            }
            Add(Planner.Prospect(my, covered + danger, c.attack + c.health, prey));
        }

        static bool Has(Creature c, string keyword) => Array.IndexOf(c.keywords, keyword) >= 0;

        static int Kills(Creature striker, Creature victim) =>
            striker.attack >= (Has(striker, "lethal") ? 1 : victim.health)
            && !Has(victim, "ward") && !Has(victim, "immune") ? 1 : 0;
    }

    // ---- How tags are spelt. This part is generated from cardsim's own tables.

    static class Words
    {
{% for name, words in tables.items() %}
        public static readonly string[] {{ name }} = { {{ words | map("tojson") | join(", ") }} };
{% endfor %}

        public static IEnumerable<string> InOrder(string[] keywords) =>
            keywords.OrderBy(word => Array.IndexOf(Keywords, word));

        public static string My(bool my) => my ? "my" : "their";
        public static string Either(bool isYes, string no, string yes) => isYes ? yes : no;

        public static string Own(Own own) => own.name + ":" + (own.isTest ? Either(own.value != 0, "no", "yes")
            : (own.value < 0 ? "minus_" : "") + Span(Math.Abs(own.value), {{ fine }}));

        // Numbers from `grain` up share ever wider ranges, such as 8-11.
        public static string Span(int number, int grain)
        {
            if (number >= {{ top }}) return "{{ top }}+";
            int dropped = 0;
            while (number >> dropped >= grain) dropped++;
            int lowest = number >> dropped << dropped;
            return dropped == 0 ? $"{number}" : $"{lowest}-{lowest + (1 << dropped) - 1}";
        }
    }
{% for learner, methods in spellers.items() %}

    static class {{ learner }}
    {
{% for name, parameters, text in methods %}
        public static string {{ name }}({{ parameters | join(", ") }}) => $"{{ text }}";
{% endfor %}
    }
{% endfor %}
}
