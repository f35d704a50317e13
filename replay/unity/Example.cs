// How a game puts the brain to work. Let your own game class implement one of these interfaces.
// In Unity, with brain.json as a TextAsset:
//
//     var brain = new Brain(JsonUtility.FromJson<BrainFile>(brainJson.text)) { level = Level.Easy };
//     while (!game.IsOver && game.IsBotsTurn) game.Make(Example.PlannerMove(brain, game));
using System.Collections.Generic;
using System.Linq;

namespace Cardsim
{
    public interface IPlannerGame<TMove>
    {
        IList<TMove> LegalMoves();  // the pass last
        IPlannerGame<TMove> Copy();  // with the cards that the bot cannot see shuffled, alike all turn
        void Make(TMove move);  // after the pass, stop before the next turn starts
        int? Result { get; }  // for the bot: 1, 0 or -1, and null until the match is over
        Position Describe();
    }

    public interface IClassicGame<TMove>
    {
        IList<TMove> LegalMoves();  // the pass last
        bool MayStop { get; }  // the bot has moved in this turn, and its hand is at most half full
        Option Describe(TMove move);
    }

    public static class Example
    {
        // It looks one move ahead: each move is tried on a copy, followed by the pass.
        public static TMove PlannerMove<TMove>(Brain brain, IPlannerGame<TMove> game)
        {
            var moves = game.LegalMoves();
            int pass = moves.Count - 1;
            var scores = new long[moves.Count];
            for (int at = 0; at < moves.Count; at++)
            {
                var copy = game.Copy();
                copy.Make(moves[at]);
                if (at != pass && copy.Result == null) copy.Make(moves[pass]);
                scores[at] = copy.Result * Brain.Win ?? brain.Score(brain.Tags(copy.Describe()));
            }
            return moves[brain.Choose(scores)];
        }

        // For it to learn, also call brain.Damage after each of its turns, and brain.Finish at the end.
        public static TMove ClassicMove<TMove>(Brain brain, IClassicGame<TMove> game)
        {
            var moves = game.LegalMoves();
            return moves[brain.Choose(moves.Select(game.Describe).ToList(), game.MayStop)];
        }
    }
}
