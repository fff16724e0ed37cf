using System;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>One start of an action. It stays valid through growth and reloads. The default is no action.</summary>
    public readonly struct ActionHandle : IEquatable<ActionHandle>
    {
        private readonly uint _serial;

        internal ActionHandle(Character who, uint serial) => (Who, _serial) = (serial == 0 ? default : who, serial);

        public Character Who { get; }

        public static bool operator ==(ActionHandle left, ActionHandle right) => left.Equals(right);

        public static bool operator !=(ActionHandle left, ActionHandle right) => !left.Equals(right);

        /// <summary>Gives false if the action has ended or been cancelled already, or its world is disposed.</summary>
        public unsafe bool Finish(Outcome outcome = Outcome.Done)
        {
            if (!Who.IsAlive) return false;
            using Call call = Who.World.Enter();
            mien_action_handle action = HandleIn(Who.World);
            Status status;
            do status = mien_finish_action(call.World, action, outcome);
            while (status != Status.StaleAction && call.Retry(status));
            return status == Status.Ok;
        }

        public bool Equals(ActionHandle other) => Who == other.Who && _serial == other._serial;

        public override bool Equals(object? obj) => obj is ActionHandle other && Equals(other);

        public override int GetHashCode() => unchecked(Who.GetHashCode() * 31 + (int)_serial);

        internal mien_action_handle HandleIn(World world) =>
            _serial == 0 ? default : new mien_action_handle { who = Who.HandleIn(world), serial = _serial };
    }
}
