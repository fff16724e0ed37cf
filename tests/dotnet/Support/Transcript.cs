using System.Collections.Generic;

namespace Mien.Tests
{
    /// <summary>A line for each event of a world, with every field.</summary>
    internal sealed class Transcript
    {
        private readonly List<string> _lines = new();

        public Transcript(World world)
        {
            world.Crossed += e => _lines.Add(
                $"{e.Time} {e.Who} {e.Axis}({e.Target}) {e.From}>{e.To} {e.Direction} {e.Reason}");
            world.Restored += e => _lines.Add($"{e.Time} {e.Who} restored {e.Kept} [{e.KeptNames}]");
            world.ActionStarted += e => _lines.Add(
                $"{e.Time} {e.Who} do {e.Name}({e.Arguments}) [{e.ObjectId}] {e.Elapsed}/{e.Takes}");
            world.ActionCancelled += e => _lines.Add($"{e.Time} {e.Who} cancel {e.Name}");
            world.ScriptChanged += e => _lines.Add($"{e.Time} {e.Who} {e.Name} {e.Change} [{e.Goal}{e.Reason}]");
            world.Transitioned += e => _lines.Add($"{e.Time} {e.Who} {e.Machine} {e.From}>{e.To}");
            world.Cued += e => _lines.Add($"{e.Time} {e.Who} cue {e.Name}({e.Arguments})");
            world.Noticed += e => _lines.Add($"{e.Time} {e.Who} notice {e.Kind} {e.Status} {e.Source}");
            world.LineSaid += e => _lines.Add($"{e.Time} {e.Who} {e.Id} to {e.To}: {e.Text}");
        }

        /// <summary>The lines since the last call.</summary>
        public string[] Take()
        {
            string[] lines = _lines.ToArray();
            _lines.Clear();
            return lines;
        }
    }
}
