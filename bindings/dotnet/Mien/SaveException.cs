using System;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>A save could not be loaded or written. What a store has thrown is the inner exception.</summary>
    public sealed class SaveException : MienException
    {
        internal SaveException(Status status, string? id, in mien_save_fault fault, Exception? cause = null)
            : base(status, MessageOf(status), cause)
        {
            CharacterId = id;
            Line = (int)fault.line;
            Column = (int)fault.column;
            Key = fault.key.size == 0 ? null : NewString(fault.key);
            Limit = fault.limit.size == 0 ? null : NewString(fault.limit);
            Needed = (long)fault.needed;
        }

        /// <summary>Whose save it was. Null for a world's.</summary>
        public string? CharacterId { get; }

        /// <summary>From 1, and 0 if the fault has no place.</summary>
        public int Line { get; }

        /// <summary>From 1, in bytes of UTF-8.</summary>
        public int Column { get; }

        /// <summary>The key whose value is wrong or missing, if it is known.</summary>
        public string? Key { get; }

        /// <summary>The option that is too low, by its name in C, such as <c>pairs</c> or <c>save_size</c>.</summary>
        public string? Limit { get; }

        /// <summary>A value of <see cref="Limit"/> that is enough.</summary>
        public long Needed { get; }

        public override string Message =>
            (CharacterId == null ? "" : $"'{CharacterId}': ") + base.Message
            + (Line == 0 ? "" : $" The fault is at line {Line}, column {Column}.")
            + (Key == null ? "" : $" The key is '{Key}'.")
            + (Limit == null ? "" : $" It needs {Limit} to be {Needed}.")
            + (InnerException == null ? "" : $" {InnerException.Message}");
    }
}
