// Answers each line of JSON on standard input with one on standard output, by way of Cardsim.cs.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Web.Script.Serialization;
using Cardsim;

public class Request
{
    public string verb;
    public BrainFile brain;
    public Check check;
    public CardsFile cards;
    public Option[] options;
    public Outcome[] outcomes;
    public bool mayStop;
    public int level, times = 1, dealt, taken, result;
}

// Where a move and then a pass lead.
public class Outcome { public int? result; public Position position; }

class Recorded : IPlannerGame<int>
{
    public Outcome[] outcomes;
    Outcome reached;
    bool hasPassed;

    public IList<int> LegalMoves() => Enumerable.Range(0, outcomes.Length).ToList();
    public IPlannerGame<int> Copy() => new Recorded { outcomes = outcomes };
    public int? Result => hasPassed ? reached.result : null;
    public Position Describe() => hasPassed ? reached.position : null;

    public void Make(int move)
    {
        reached = reached ?? outcomes[move];
        hasPassed = move == outcomes.Length - 1;
    }
}

class Listed : IClassicGame<int>
{
    public Option[] options;

    public bool MayStop { get; set; }
    public IList<int> LegalMoves() => Enumerable.Range(0, options.Length).ToList();
    public Option Describe(int move) => options[move];
}

static class Driver
{
    static Brain brain;

    static void Main()
    {
        var json = new JavaScriptSerializer { MaxJsonLength = int.MaxValue };
        for (string line; (line = Console.ReadLine()) != null;)
            Console.WriteLine(json.Serialize(Answer(json.Deserialize<Request>(line))));
    }

    static object Answer(Request asked)
    {
        if (asked.verb == "load") brain = new Brain(asked.brain) { random = new Random(1) };
        brain.level = (Level)(2 - asked.level);
        if (asked.verb == "damage") brain.Damage(asked.dealt, asked.taken);
        if (asked.verb == "finish") brain.Finish(asked.result);
        if (asked.verb == "cards") return asked.cards;
        if (asked.verb == "save") return brain.Save();
        if (asked.verb == "choose")
            return Enumerable.Range(0, asked.times).Select(_ => asked.options == null
                ? Example.PlannerMove(brain, new Recorded { outcomes = asked.outcomes })
                : Example.ClassicMove(brain, new Listed { options = asked.options, MayStop = asked.mayStop })).ToArray();
        if (asked.verb != "check") return null;
        var check = asked.check;
        var tags = check.option == null ? brain.Tags(check.position) : brain.Tags(check.option);
        return new object[] { brain.Score(tags), check.Differences(tags).ToArray() };
    }
}
